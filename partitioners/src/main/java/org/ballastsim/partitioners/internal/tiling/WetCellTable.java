package org.ballastsim.partitioners.internal.tiling;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.limit.Limits;

/**
 * Tells at once whether a rectangle has water in it, from a table of running sums, so that many layouts can be tried.
 */
public final class WetCellTable {
    /** A search asks for the table of one domain many times. */
    private static final Map<Domain, int[]> TABLES = Collections.synchronizedMap(new WeakHashMap<>());

    private final Domain domain;
    private final Grid grid;
    private final int stride;
    private final int[] wetBelowAndLeft;

    public WetCellTable(Domain domain, Grid grid) {
        this.domain = domain;
        this.grid = grid;
        stride = grid.size(0) + 1;
        wetBelowAndLeft = TABLES.computeIfAbsent(domain, any -> runningSums(domain, grid));
    }

    private static int[] runningSums(Domain domain, Grid grid) {
        int stride = grid.size(0) + 1;
        Heap.require(
                (double) Integer.BYTES * stride * (grid.size(1) + 1),
                () -> "finding the land of the " + grid + " grid");
        int[] wetBelowAndLeft = new int[stride * (grid.size(1) + 1)];
        for (int j = 0; j < grid.size(1); j++) {
            for (int i = 0, inRow = 0; i < grid.size(0); i++) {
                inRow += domain.isWet(j * grid.size(0) + i) ? 1 : 0;
                wetBelowAndLeft[(j + 1) * stride + i + 1] = wetBelowAndLeft[j * stride + i + 1] + inRow;
            }
        }
        return wetBelowAndLeft;
    }

    /** The wet cells of a rectangle that lies within the grid. */
    public int count(int west, int east, int south, int north) {
        return wetBelowAndLeft[north * stride + east]
                - wetBelowAndLeft[north * stride + west]
                - wetBelowAndLeft[south * stride + east]
                + wetBelowAndLeft[south * stride + west];
    }

    /** The tiles that have a wet cell in them, or within {@code halo} cells of them across wrap and fold. */
    public int[] wetTiles(Tiling tiling, int halo) {
        int reach = Math.min(halo, Math.max(grid.size(0), 2 * grid.size(1)));
        return IntStream.range(0, tiling.count())
                .filter(tile -> isWet(
                        tiling.start(tile, 0) - reach,
                        tiling.end(tile, 0) + reach,
                        tiling.start(tile, 1) - reach,
                        tiling.end(tile, 1) + reach))
                .toArray();
    }

    private boolean isWet(int west, int east, int south, int north) {
        int left = Math.max(0, west);
        int right = Math.min(grid.size(0), east);
        if (count(left, right, Math.max(0, south), Math.min(grid.size(1), north)) > 0) {
            return true;
        }
        for (int j = south; j < north; j++) {
            boolean inside = j >= 0 && j < grid.size(1);
            for (int i = west; i < east; i++) {
                if (inside && i == left) {
                    i = right;
                }
                int cell = i < east ? grid.cellAt(i, j, 0) : Grid.OUTSIDE;
                if (cell != Grid.OUTSIDE && domain.isWet(cell)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The largest number of tiles at which so many ranks could still cover all the water. */
    public int mostTiles(int ranks) {
        return (int) Math.min(
                Math.min(grid.cells(), Limits.RANKS), Math.round((double) ranks * grid.cells() / domain.wetCount()));
    }

    /** As {@link GridShapes#layouts}, for a model that gives no rank to a tile of land. */
    public List<List<Integer>> layouts(int fewest, int most, IntBinaryOperator ranks) {
        // The last column or row of tiles may be nearly twice as large as the mean, so twice as many tiles might do.
        return GridShapes.layouts(grid, fewest, most, 2L * mostTiles(most), ranks);
    }
}
