package org.ballastsim.partitioners.internal.bisection;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.Arrays;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Domain;

/** Cuts across the axis along which the items spread furthest (Berger and Bokhari, 1987). */
final class CoordinateBisector implements Bisector {
    private final Domain domain;
    private final int[] cells;

    /** The items sorted along each axis. A cut keeps each side sorted, so that sorting is needed only once. */
    private final int[][] orders;

    private final boolean[] isBefore;
    private final int[] after;

    CoordinateBisector(Domain domain, int[] cells) {
        this.domain = domain;
        this.cells = cells;
        orders = new int[domain.axes()][];
        Arrays.setAll(orders, this::sortedAlong);
        isBefore = new boolean[cells.length];
        after = new int[cells.length];
    }

    /** Ties stay in the order of the cells, so a cut through a row of a grid leaves it in two runs. */
    private int[] sortedAlong(int axis) {
        double[] keys = Arrays.stream(cells)
                .mapToDouble(cell -> domain.coordinate(cell, axis))
                .toArray();
        int[] order = IntStream.range(0, cells.length).toArray();
        DoubleArrays.radixSortIndirect(order, keys, true);
        return order;
    }

    @Override
    public int bisect(int from, int to, ToIntFunction<int[]> balance) {
        int widest = 0;
        for (int axis = 1; axis < orders.length; axis++) {
            if (spread(axis, from, to) > spread(widest, from, to)) {
                widest = axis;
            }
        }
        int cut = balance.applyAsInt(orders[widest]);
        for (int position = from; position < to; position++) {
            isBefore[orders[widest][position]] = position < cut;
        }
        for (int[] order : orders) {
            separate(order, from, to);
        }
        return cut;
    }

    private double spread(int axis, int from, int to) {
        return domain.coordinate(cells[orders[axis][to - 1]], axis)
                - domain.coordinate(cells[orders[axis][from]], axis);
    }

    private void separate(int[] order, int from, int to) {
        int kept = from;
        int moved = 0;
        for (int position = from; position < to; position++) {
            if (isBefore[order[position]]) {
                order[kept++] = order[position];
            } else {
                after[moved++] = order[position];
            }
        }
        System.arraycopy(after, 0, order, kept, moved);
    }

    @Override
    public int[] order() {
        return orders[0];
    }
}
