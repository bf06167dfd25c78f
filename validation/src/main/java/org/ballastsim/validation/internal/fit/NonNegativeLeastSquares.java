package org.ballastsim.validation.internal.fit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.linear.SingularValueDecomposition;

/** Least squares with no negative unknown, by Lawson and Hanson's active set. Commons Math has only the free kind. */
public final class NonNegativeLeastSquares {
    private NonNegativeLeastSquares() {}

    /** The x that brings a x closest to b. */
    public static double[] solve(RealMatrix a, double[] b) {
        int unknowns = a.getColumnDimension();
        double[] norms = IntStream.range(0, unknowns)
                .mapToDouble(
                        n -> Math.max(Double.MIN_NORMAL, a.getColumnVector(n).getNorm()))
                .toArray();
        RealMatrix unit = a.multiply(MatrixUtils.createRealDiagonalMatrix(
                Arrays.stream(norms).map(norm -> 1 / norm).toArray()));
        RealVector target = new ArrayRealVector(b);
        double[] x = new double[unknowns];
        var free = new BitSet();
        for (int round = 0; round < 4 * unknowns; round++) {
            RealVector slope = unit.preMultiply(target.subtract(new ArrayRealVector(unit.operate(x))));
            Optional<Integer> next = IntStream.range(0, unknowns)
                    .filter(n -> !free.get(n) && slope.getEntry(n) > 1e-12 * target.getNorm())
                    .boxed()
                    .max(Comparator.comparingDouble(slope::getEntry));
            if (next.isEmpty()) {
                break;
            }
            free.set(next.get());
            advance(unit, target, x, free);
        }
        return IntStream.range(0, unknowns).mapToDouble(n -> x[n] / norms[n]).toArray();
    }

    /** Moves towards the best x in the free unknowns, and binds each that reaches 0 on the way. */
    private static void advance(RealMatrix a, RealVector b, double[] x, BitSet free) {
        while (!free.isEmpty()) {
            int[] columns = free.stream().toArray();
            double[] best = new SingularValueDecomposition(
                            a.getSubMatrix(IntStream.range(0, b.getDimension()).toArray(), columns))
                    .getSolver()
                    .solve(b)
                    .toArray();
            double step = 1;
            int blocking = -1;
            for (int n = 0; n < columns.length; n++) {
                if (best[n] < 0 && x[columns[n]] / (x[columns[n]] - best[n]) <= step) {
                    step = x[columns[n]] / (x[columns[n]] - best[n]);
                    blocking = columns[n];
                }
            }
            for (int n = 0; n < columns.length; n++) {
                x[columns[n]] = Math.max(0, x[columns[n]] + step * (best[n] - x[columns[n]]));
            }
            if (blocking < 0) {
                return;
            }
            x[blocking] = 0;
            free.clear(blocking);
        }
    }
}
