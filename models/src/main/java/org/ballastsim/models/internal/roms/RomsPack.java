package org.ballastsim.models.internal.roms;

import java.util.List;
import java.util.Optional;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.models.internal.pack.ModelPack;
import org.ballastsim.models.internal.pack.ModelPartitioner;
import org.ballastsim.models.internal.pack.ModelRules;
import org.ballastsim.models.internal.pack.RunFolderFormat;
import org.ballastsim.models.internal.pack.folder.LayoutPartitioner;
import org.ballastsim.partitioners.internal.form.PartitionForm;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.simulator.internal.Wording;

/** The ocean model ROMS. */
public final class RomsPack implements ModelPack {
    @Override
    public ModelPartitioner partitioner() {
        return new RomsPartitioner();
    }

    @Override
    public ModelRules rules() {
        return new RomsRules();
    }

    @Override
    public PartitionForm form() {
        return new PartitionForm(List.of("roms"), "input file", true, (partition, request, out) -> {
            Tiling tiling = new RomsPartitioner().own(partition, request, "the input file of ROMS");
            int grids = LayoutPartitioner.grids(request).size();
            out.print("NtileI ==" + (" " + tiling.columns()).repeat(grids) + "\nNtileJ =="
                    + (" " + tiling.rows()).repeat(grids) + "\n");
            return List.of("Run it on " + Wording.count(tiling.count(), "rank") + ".");
        });
    }

    @Override
    public List<ProfileFormat> timerFormats() {
        return List.of(RomsTimers.FORMAT);
    }

    @Override
    public Optional<RunFolderFormat> runFolders() {
        return Optional.of(new RomsRunFolders());
    }
}
