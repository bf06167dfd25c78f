package org.ballastsim.models.internal.roms;

import java.util.List;
import java.util.stream.IntStream;
import org.ballastsim.models.internal.pack.ModelRules;
import org.ballastsim.models.internal.pack.folder.LayoutPartitioner;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.simulator.domain.Partition;

/** ROMS takes a halo from the next tile alone, so every tile has to be as wide as the halo, the end ones too. */
final class RomsRules implements ModelRules {
    static final int USUAL_HALO = 2;

    @Override
    public String title(String version) {
        return "ROMS";
    }

    @Override
    public List<String> stops(Partition partition, PartitionRequest request, String version) {
        if (!(partition.rule() instanceof Tiling tiling)) {
            return List.of();
        }
        int halo = request.scope().count(request.options().getOr("halo", "" + USUAL_HALO), 1);
        int[] pieces = {tiling.columns(), tiling.rows()};
        var roms = new RomsPartitioner();
        return LayoutPartitioner.grids(request).stream()
                .filter(size -> IntStream.range(0, 2)
                        .anyMatch(axis -> pieces[axis] > 1 && roms.narrowest(size[axis], pieces[axis]) < halo))
                .map(size -> "a layout of " + tiling + " leaves a tile of the " + size[0] + " x " + size[1]
                        + " grid narrower than its halo of " + halo + "; use another")
                .toList();
    }
}
