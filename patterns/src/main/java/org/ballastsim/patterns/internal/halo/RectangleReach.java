package org.ballastsim.patterns.internal.halo;

import java.util.function.IntConsumer;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.internal.partition.Rectangles;

/** The frames round patches that are rectangles of a flat grid. It never looks at a patch's own cells. */
record RectangleReach(Grid grid, Rectangles patches, int width, boolean corners) implements Reach {
    @Override
    public void around(int patch, IntConsumer visitor) {
        // Further out there are only cells that have been seen already: across a fold, after twice the height.
        int across = Math.min(width, grid.size(0) - 1);
        int up = Math.min(width, grid.boundary(1).isFold() ? 2 * grid.size(1) : grid.size(1) - 1);
        int west = patches.start(patch, 0);
        int east = patches.end(patch, 0);
        for (int j = patches.start(patch, 1) - up; j < patches.end(patch, 1) + up; j++) {
            boolean beside = j >= patches.start(patch, 1) && j < patches.end(patch, 1);
            if (!beside) {
                visit(west, east, j, visitor);
            }
            if (beside || corners) {
                visit(west - across, west, j, visitor);
                visit(east, east + across, j, visitor);
            }
        }
    }

    private void visit(int from, int to, int j, IntConsumer visitor) {
        for (int i = from; i < to; i++) {
            int cell = grid.cellAt(i, j, 0);
            if (cell != Grid.OUTSIDE) {
                visitor.accept(cell);
            }
        }
    }
}
