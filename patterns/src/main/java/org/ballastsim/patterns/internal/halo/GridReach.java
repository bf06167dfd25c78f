package org.ballastsim.patterns.internal.halo;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;

/**
 * The squares or crosses around the cells of a patch. Where a cell's neighbour on the low side of an axis is in the
 * patch too, that neighbour has covered all but the furthest layer along the axis. So a cell in the interior costs one
 * look, or one an axis, however wide the halo is.
 */
final class GridReach implements Reach {
    private final Grid grid;
    private final Partition partition;
    private final boolean corners;
    private final int[] stride;
    private final int[] width = new int[Grid.AXES];
    private final int[] index = new int[Grid.AXES];
    private final int[] low = new int[Grid.AXES];

    GridReach(Grid grid, Partition partition, int haloWidth, boolean corners) {
        this.grid = grid;
        this.partition = partition;
        this.corners = corners;
        stride = new int[] {1, grid.size(0), grid.size(0) * grid.size(1)};
        // Further out there are only cells that have been seen already: across a fold, after twice the height.
        Arrays.setAll(
                width,
                axis -> Math.min(haloWidth, grid.boundary(axis).isFold() ? 2 * grid.size(axis) : grid.size(axis) - 1));
    }

    @Override
    public void around(int patch, IntConsumer visitor) {
        Groups cells = partition.patchCells();
        for (int position = cells.start(patch); position < cells.end(patch); position++) {
            int cell = cells.member(position);
            for (int axis = 0; axis < Grid.AXES; axis++) {
                index[axis] = grid.index(cell, axis);
                boolean covered = index[axis] > 0 && partition.patchOf(cell - stride[axis]) == patch;
                low[axis] = covered ? width[axis] : -width[axis];
            }
            if (corners) {
                square(visitor);
            } else {
                cross(visitor);
            }
        }
    }

    private void square(IntConsumer visitor) {
        for (int dk = low[2]; dk <= width[2]; dk++) {
            for (int dj = low[1]; dj <= width[1]; dj++) {
                for (int di = low[0]; di <= width[0]; di++) {
                    visit(di, dj, dk, visitor);
                }
            }
        }
    }

    private void cross(IntConsumer visitor) {
        for (int axis = 0; axis < Grid.AXES; axis++) {
            for (int d = low[axis]; d <= width[axis]; d++) {
                if (d != 0) {
                    visit(axis == 0 ? d : 0, axis == 1 ? d : 0, axis == 2 ? d : 0, visitor);
                }
            }
        }
    }

    private void visit(int di, int dj, int dk, IntConsumer visitor) {
        int cell = grid.cellAt(index[0] + di, index[1] + dj, index[2] + dk);
        if (cell != Grid.OUTSIDE) {
            visitor.accept(cell);
        }
    }
}
