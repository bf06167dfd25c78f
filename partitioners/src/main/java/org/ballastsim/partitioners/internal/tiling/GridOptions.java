package org.ballastsim.partitioners.internal.tiling;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;

/** Reads the options that give one number for each axis of a grid. */
public final class GridOptions {
    private GridOptions() {}

    public static Grid grid(PartitionRequest request, Setting blamed, String what) {
        if (request.domain().topology() instanceof Grid grid) {
            return grid;
        }
        throw blamed.error(what + " needs a grid, but the domain is a graph; bisection works on any domain");
    }

    /** The request's grid, for a model that cuts only x and y. Any other domain is refused. */
    public static Grid flatGrid(PartitionRequest request, String partitioner) {
        Grid grid = grid(request, request.options(), partitioner);
        if (grid.size(2) > 1) {
            throw request.options()
                    .error(partitioner + " cuts a grid of two dimensions; give the depth as a field, and use it in"
                            + " costs and levels");
        }
        return grid;
    }

    public static int[] pair(Setting option, Scope scope) {
        if (option.oneOrMore().size() != 2) {
            throw option.error("expected two numbers, for x and y, as in [16, 12]");
        }
        return option.items().stream()
                .mapToInt(number -> scope.count(number, 1))
                .toArray();
    }

    /** Reads a number for each of the three axes. An axis that the option leaves out gets {@code missing}. */
    public static int[] read(Setting option, Grid grid, Scope scope, IntUnaryOperator missing) {
        List<Setting> items = option.oneOrMore();
        if (items.isEmpty() || items.size() > Grid.AXES) {
            throw option.error("expected one number for each axis of the " + grid + " grid");
        }
        return IntStream.range(0, Grid.AXES)
                .map(axis -> axis < items.size() ? scope.count(items.get(axis), 1) : missing.applyAsInt(axis))
                .toArray();
    }

    /** Each cell's tile, numbered with x fastest, given the tile of each index along each axis. */
    public static int[] tileOfCell(Grid grid, int[] tiles, IntBinaryOperator tileOfAxisAndIndex) {
        int[] tileOfCell = new int[grid.cells()];
        int cell = 0;
        for (int k = 0; k < grid.size(2); k++) {
            for (int j = 0; j < grid.size(1); j++) {
                int row = tileOfAxisAndIndex.applyAsInt(1, j) + tiles[1] * tileOfAxisAndIndex.applyAsInt(2, k);
                for (int i = 0; i < grid.size(0); i++) {
                    tileOfCell[cell++] = tileOfAxisAndIndex.applyAsInt(0, i) + tiles[0] * row;
                }
            }
        }
        return tileOfCell;
    }
}
