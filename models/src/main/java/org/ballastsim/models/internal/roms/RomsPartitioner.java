package org.ballastsim.models.internal.roms;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.ballastsim.models.internal.pack.folder.LayoutPartitioner;
import org.ballastsim.simulator.domain.Grid;

/** The {@code NtileI} by {@code NtileJ} tiles of ROMS, on its {@code Lm} by {@code Mm} interior cells. */
final class RomsPartitioner extends LayoutPartitioner {
    RomsPartitioner() {
        super(
                "roms",
                "the NtileI by NtileJ tiles of ROMS; chooses the layout if given only ranks",
                "layout",
                "nests",
                "halo");
    }

    /** As {@code tile_bounds_2d}: equal pieces are centred on the axis, and what juts out at its ends is cut off. */
    @Override
    protected int[] split(int cells, int pieces) {
        long size = (cells - 1L) / pieces + 1;
        long margin = (size * pieces - cells) / 2;
        return IntStream.range(0, pieces)
                .map(n -> (int) (Math.min(cells, (n + 1) * size - margin) - Math.max(0, n * size - margin)))
                .toArray();
    }

    /** ROMS has no rule for this. Of the layouts whose narrowest tile will run, this has the shortest cuts. */
    @Override
    protected int[] layout(Grid grid, int ranks) {
        return IntStream.rangeClosed(1, ranks)
                .filter(columns -> ranks % columns == 0)
                .mapToObj(columns -> new int[] {columns, ranks / columns})
                .min(Comparator.<int[]>comparingInt(pair -> -Math.min(
                                RomsRules.USUAL_HALO,
                                Math.min(narrowest(grid.size(0), pair[0]), narrowest(grid.size(1), pair[1]))))
                        .thenComparingLong(pair -> (long) pair[0] * grid.size(1) + (long) pair[1] * grid.size(0)))
                .orElseThrow();
    }
}
