package org.ballastsim.models.internal.fms;

import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.simulator.domain.Grid;

/** The rules by which FMS cuts a grid, for MOM5, MOM6 and SIS2. */
public final class FmsLayout {
    private FmsLayout() {}

    /** As {@code mpp_define_layout}. */
    public static int[] layout(int nx, int ny, int ranks) {
        int columns = Math.max(1, Math.round((float) Math.sqrt((float) ((long) ranks * nx) / ny)));
        while (ranks % columns != 0) {
            columns--;
        }
        return new int[] {columns, ranks / columns};
    }

    /** As {@code mpp_compute_extent}: the larger pieces lie at the low end, or where they can at both ends alike. */
    public static int[] split(int cells, int pieces) {
        boolean symmetric = cells % 2 == pieces % 2 || (pieces % 2 == 1 && pieces < cells / 2);
        int[] sizes = new int[pieces];
        int left = cells;
        for (int low = 0, high = pieces - 1; low <= high; low++) {
            sizes[low] = (left + high - low) / (high - low + 1);
            left -= sizes[low];
            if (symmetric && low < high) {
                sizes[high--] = sizes[low];
                left -= sizes[low];
            }
        }
        return sizes;
    }

    public static Tiling tiling(Grid grid, int columns, int rows) {
        return new Tiling(split(grid.size(0), columns), split(grid.size(1), rows));
    }
}
