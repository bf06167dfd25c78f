package org.ballastsim.simulator.internal.expression;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.internal.partition.Rectangles;

/**
 * The values of expressions at all the cells, kept for candidates that have the same cells, fields and parameters. An
 * expression is known by its text.
 */
public final class CellTables {
    /** The share of the heap that the tables may take. */
    private static final double HEAP_SHARE = 0.25;

    private final Map<String, double[]> values = new HashMap<>();
    private final Map<String, double[]> runningSums = new HashMap<>();
    private double room = HEAP_SHARE * Runtime.getRuntime().maxMemory();

    /** Empty once there is no more room. Values that are not finite are kept, for whoever uses them to refuse. */
    synchronized Optional<double[]> values(String text, Term term, int cells) {
        if (!values.containsKey(text) && takeRoom(cells)) {
            values.put(text, Evaluation.table(term, cells));
        }
        return Optional.ofNullable(values.get(text));
    }

    private boolean takeRoom(long numbers) {
        boolean fits = room >= (double) Double.BYTES * numbers;
        room -= fits ? (double) Double.BYTES * numbers : 0;
        return fits;
    }

    /** The sum over each rectangle, from four entries of a table, and so with more rounding than a plain sum has. */
    Optional<double[]> roughSums(String text, Term term, Grid grid, Rectangles patches) {
        int stride = grid.size(0) + 1;
        return runningSums(text, term, grid)
                .map(table -> IntStream.range(0, patches.count())
                        .mapToDouble(patch -> {
                            int north = stride * patches.end(patch, 1);
                            int south = stride * patches.start(patch, 1);
                            return Math.max(
                                    0,
                                    (table[north + patches.end(patch, 0)] - table[south + patches.end(patch, 0)])
                                            - (table[north + patches.start(patch, 0)]
                                                    - table[south + patches.start(patch, 0)]));
                        })
                        .toArray());
    }

    /** Empty if some value is negative or not finite, since that has to be refused with its cell. */
    private synchronized Optional<double[]> runningSums(String text, Term term, Grid grid) {
        if (!runningSums.containsKey(text)) {
            runningSums.put(
                    text,
                    values(text, term, grid.cells())
                            .filter(table -> Arrays.stream(table)
                                    .allMatch(value -> value >= 0 && value < Double.POSITIVE_INFINITY))
                            .filter(table -> takeRoom(table.length))
                            .map(table -> accumulated(table, grid))
                            .orElse(new double[0]));
        }
        return Optional.ofNullable(runningSums.get(text)).filter(table -> table.length > 0);
    }

    private static double[] accumulated(double[] values, Grid grid) {
        int stride = grid.size(0) + 1;
        double[] belowAndLeft = new double[stride * (grid.size(1) + 1)];
        for (int j = 0; j < grid.size(1); j++) {
            double inRow = 0;
            for (int i = 0; i < grid.size(0); i++) {
                inRow += values[j * grid.size(0) + i];
                belowAndLeft[(j + 1) * stride + i + 1] = belowAndLeft[j * stride + i + 1] + inRow;
            }
        }
        return belowAndLeft;
    }
}
