package org.ballastsim.models.internal.mitgcm;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.profile.ProfileFormat;
import org.ballastsim.models.internal.pack.ModelPack;
import org.ballastsim.models.internal.pack.ModelPartitioner;
import org.ballastsim.models.internal.pack.ModelRules;
import org.ballastsim.models.internal.pack.RunFolderFormat;
import org.ballastsim.models.internal.pack.SearchRules;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.form.PartitionForm;
import org.ballastsim.simulator.domain.Partition;

/** The MIT general circulation model. */
public final class MitgcmPack implements ModelPack, ModelRules, SearchRules {
    @Override
    public ModelPartitioner partitioner() {
        return new MitgcmPartitioner();
    }

    @Override
    public ModelRules rules() {
        return this;
    }

    @Override
    public String title(String version) {
        return "MITgcm";
    }

    /**
     * From its config_check. The partitioner refuses tiles that do not divide the grid, or are not shared out evenly.
     */
    @Override
    public List<String> stops(Partition partition, PartitionRequest request, String version) {
        int halo = request.scope().count(request.options().getOr("halo", "2"), 1);
        return partition.rule() instanceof Tiles tiles
                        && IntStream.range(0, 2).anyMatch(axis -> tiles.size(axis) < halo && !tiles.isSlice(axis))
                ? List.of("tiles of " + tiles.size(0) + " x " + tiles.size(1) + " are narrower than their halo of "
                        + halo + "; use larger ones")
                : List.of();
    }

    @Override
    public SearchRules searchRules() {
        return this;
    }

    @Override
    public List<String> usualKeys() {
        return List.of("layout");
    }

    @Override
    public PartitionForm form() {
        return new PartitionForm(List.of("mitgcm"), "sizes", true, (partition, request, out) -> {
            Tiles tiles = Tiles.of(partition);
            tiles.sizes().forEach((name, value) -> out.print("     &           " + name + " = " + value + ",\n"));
            tiles.blankList().ifPresent(list -> out.print("  blankList = " + list + "\n"));
            return tiles.notes();
        });
    }

    @Override
    public List<ProfileFormat> timerFormats() {
        return List.of(MitgcmTimers.FORMAT);
    }

    @Override
    public Optional<RunFolderFormat> runFolders() {
        return Optional.of(new MitgcmRunFolders());
    }
}
