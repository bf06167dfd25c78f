package org.ballastsim.models.internal.wrf;

import java.util.stream.IntStream;
import org.ballastsim.models.internal.pack.folder.LayoutPartitioner;
import org.ballastsim.simulator.domain.Grid;

/** WRF's {@code nproc_x} by {@code nproc_y} patches, on a grid of {@code e_we} by {@code e_sn} points. */
final class WrfPartitioner extends LayoutPartitioner {
    WrfPartitioner() {
        super(
                "wrf",
                "WRF's nproc_x by nproc_y patches; chooses the layout if given only ranks",
                "layout",
                "nests",
                "version");
    }

    /** As {@code task_for_point}: the larger pieces lie at both ends, and an odd one at the high end. */
    @Override
    protected int[] split(int cells, int pieces) {
        int low = cells % pieces / 2;
        int high = cells % pieces - low;
        return IntStream.range(0, pieces)
                .map(n -> cells / pieces + (n < low || n >= pieces - high ? 1 : 0))
                .toArray();
    }

    @Override
    protected int[] layout(Grid grid, int ranks) {
        return squarest(ranks);
    }

    /** As {@code MPASPECT}, which does not look at the grid. */
    static int[] squarest(int ranks) {
        int columns = (int) Math.sqrt(ranks);
        while (ranks % columns != 0) {
            columns--;
        }
        return new int[] {columns, ranks / columns};
    }
}
