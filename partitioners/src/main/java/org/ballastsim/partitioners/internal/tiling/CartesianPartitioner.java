package org.ballastsim.partitioners.internal.tiling;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.simulator.domain.Boundary;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.simulator.internal.partition.PartitionRule;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** One rectangle a rank, land and all: what most models did first. */
public final class CartesianPartitioner extends NamedPlugin implements Partitioner {
    public CartesianPartitioner() {
        super("cartesian", "equal rectangles, land included; chooses the layout if given only ranks", "layout");
    }

    @Override
    public Partition partition(PartitionRequest request) {
        Grid grid = GridOptions.grid(request, request.options(), "cartesian");
        int[] layout = request.options()
                .find("layout")
                .map(option -> given(option, grid, request))
                .orElseGet(() -> choose(grid, request));
        // The inverse of cutting at floor(k n / p).
        int[] rankOfCell = GridOptions.tileOfCell(
                grid, layout, (axis, index) -> (int) (((index + 1L) * layout[axis] - 1) / grid.size(axis)));
        int ranks = layout[0] * layout[1] * layout[2];
        IntFunction<int[]> sizes = axis -> IntStream.range(0, layout[axis])
                .map(k -> (int) ((k + 1L) * grid.size(axis) / layout[axis] - (long) k * grid.size(axis) / layout[axis]))
                .toArray();
        return new Partition(
                ranks,
                rankOfCell,
                IntStream.range(0, ranks).toArray(),
                grid.size(2) > 1 ? PartitionRule.NONE : new Tiling(sizes.apply(0), sizes.apply(1)));
    }

    private static int[] given(Setting option, Grid grid, PartitionRequest request) {
        int[] layout = GridOptions.read(option, grid, request.scope(), axis -> 1);
        int ranks = Limits.ranks((double) layout[0] * layout[1] * layout[2], option.place());
        for (int axis = 0; axis < Grid.AXES; axis++) {
            if (layout[axis] > grid.size(axis)) {
                throw option.error("the " + grid + " grid has " + Wording.count(grid.size(axis), "cell") + " along "
                        + "xyz".charAt(axis) + ", too few for " + Wording.count(layout[axis], "piece")
                        + "; use fewer, and give x first");
            }
        }
        request.fixRanks(ranks, option);
        return layout;
    }

    /** The layout whose cuts have the least area; on a tie, the one with the most pieces along x, then y. */
    private static int[] choose(Grid grid, PartitionRequest request) {
        int ranks = request.ranks();
        int[] divisors =
                IntStream.rangeClosed(1, ranks).filter(d -> ranks % d == 0).toArray();
        int[] best = null;
        for (int px : divisors) {
            for (int py : divisors) {
                if (ranks / px % py != 0) {
                    continue;
                }
                int[] layout = {px, py, ranks / px / py};
                if (fits(layout, grid) && (best == null || cutArea(layout, grid) <= cutArea(best, grid))) {
                    best = layout;
                }
            }
        }
        if (best == null) {
            throw request.options()
                    .error("no layout of " + Wording.count(ranks, "rank") + " fits the " + grid
                            + " grid; choose a number of ranks with smaller factors, or use hilbert");
        }
        return best;
    }

    private static boolean fits(int[] layout, Grid grid) {
        return IntStream.range(0, Grid.AXES).allMatch(axis -> layout[axis] <= grid.size(axis));
    }

    private static long cutArea(int[] layout, Grid grid) {
        long area = 0;
        for (int axis = 0; axis < Grid.AXES; axis++) {
            boolean cutAtSeam = grid.boundary(axis) == Boundary.CYCLIC && layout[axis] > 1;
            area += (layout[axis] - (cutAtSeam ? 0L : 1L)) * (grid.cells() / grid.size(axis));
        }
        return area;
    }
}
