package org.ballastsim.models.internal.wrf;

import java.util.List;
import java.util.Optional;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.models.internal.pack.ModelPack;
import org.ballastsim.models.internal.pack.ModelPartitioner;
import org.ballastsim.models.internal.pack.ModelRules;
import org.ballastsim.models.internal.pack.RunFolderFormat;
import org.ballastsim.partitioners.internal.form.PartitionForm;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.simulator.internal.Wording;

/** The atmosphere model WRF, with its ARW core. */
public final class WrfPack implements ModelPack {
    @Override
    public ModelPartitioner partitioner() {
        return new WrfPartitioner();
    }

    @Override
    public ModelRules rules() {
        return new WrfRules();
    }

    @Override
    public PartitionForm form() {
        return new PartitionForm(List.of("wrf"), "namelist", true, (partition, request, out) -> {
            Tiling tiling = new WrfPartitioner().own(partition, request, "WRF's namelist");
            out.print("&domains\n nproc_x = " + tiling.columns() + "\n nproc_y = " + tiling.rows() + "\n/\n");
            return List.of("Run it on " + Wording.count(tiling.count(), "rank") + ", and any that only write files.");
        });
    }

    @Override
    public List<ProfileFormat> timerFormats() {
        return List.of(WrfTimers.FORMAT);
    }

    @Override
    public Optional<RunFolderFormat> runFolders() {
        return Optional.of(new WrfRunFolders());
    }
}
