package org.ballastsim.partitioners.internal.curve;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;

/** Puts things in the order in which a curve passes them. */
final class CurveWalk {
    /** Points are placed on a lattice this fine. */
    private static final int RESOLUTION = 1 << 20;

    private CurveWalk() {}

    /** Visits every point of a lattice of three sizes, by its number with x fastest. */
    static void lattice(Curve curve, int[] size, IntConsumer visitor) {
        walk(curve, curve.start(size), size, visitor);
    }

    private static void walk(Curve curve, Box box, int[] size, IntConsumer visitor) {
        if (box.ahead().length() == 0 || box.side().length() == 0 || box.up().length() == 0) {
            return;
        }
        if (!box.isLine()) {
            for (Box part : curve.split(box)) {
                walk(curve, part, size, visitor);
            }
            return;
        }
        Box.Edge line = box.longest();
        int first = box.x() + size[0] * (box.y() + size[1] * box.z());
        int stride = line.along(0, 1) + size[0] * (line.along(1, 1) + size[1] * line.along(2, 1));
        for (int n = 0; n < line.length(); n++) {
            visitor.accept(first + n * stride);
        }
    }

    /** The positions in {@code cells}, in the order in which the curve passes those cells' coordinates. */
    static int[] points(Curve curve, Domain domain, int[] cells) {
        int[][] positions = new int[cells.length][Grid.AXES];
        double[] low = new double[domain.axes()];
        double extent = Double.MIN_NORMAL;
        for (int axis = 0; axis < domain.axes(); axis++) {
            int along = axis;
            var range = Arrays.stream(cells)
                    .mapToDouble(cell -> domain.coordinate(cell, along))
                    .summaryStatistics();
            low[axis] = range.getMin();
            extent = Math.max(extent, range.getMax() - range.getMin());
        }
        int[] size = {1, 1, 1};
        for (int axis = 0; axis < domain.axes(); axis++) {
            for (int n = 0; n < cells.length; n++) {
                // One scale for all axes, so that compact on the lattice is compact on the map.
                positions[n][axis] =
                        (int) ((domain.coordinate(cells[n], axis) - low[axis]) / extent * (RESOLUTION - 1));
                size[axis] = Math.max(size[axis], positions[n][axis] + 1);
            }
        }
        int[] order = IntStream.range(0, cells.length).toArray();
        sort(curve, curve.start(size), positions, order, 0, order.length);
        return order;
    }

    private static void sort(Curve curve, Box box, int[][] positions, int[] order, int from, int to) {
        if (to - from < 2) {
            return;
        }
        if (box.isLine()) {
            Box.Edge line = box.longest();
            IntArrays.mergeSort(
                    order, from, to, (a, b) -> box.distance(line, positions[a]) - box.distance(line, positions[b]));
            return;
        }
        int start = from;
        for (Box part : curve.split(box)) {
            int end = start;
            for (int n = start; n < to; n++) {
                if (part.contains(positions[order[n]])) {
                    IntArrays.swap(order, n, end++);
                }
            }
            sort(curve, part, positions, order, start, end);
            start = end;
        }
    }
}
