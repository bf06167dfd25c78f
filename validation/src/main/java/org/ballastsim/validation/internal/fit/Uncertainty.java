package org.ballastsim.validation.internal.fit;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.linear.SingularValueDecomposition;

/**
 * What the residuals of a fit say of its unknowns, to first order. Each measurement is taken to be off by a share of
 * itself, so small timers are known better than the fit's equal weights assume; the covariance allows for that.
 */
final class Uncertainty {
    /** With no measurement to spare, this much error is assumed. */
    static final double ASSUMED_ERROR = 0.05;

    /**
     * A direction in which the residuals change less than this, beside the steepest, is one that the data do not see.
     */
    private static final double UNSEEN = 1e-4;

    /**
     * The floors to try, as shares of a run. A timer below the floor is taken to be off by as much as one of that size.
     */
    private static final List<Double> FLOORS = List.of(0.01, 0.1, 0.3, 1.0);

    /** A higher floor is one more parameter, and has to earn Akaike's price for it. */
    private static final double EVIDENCE = 2;

    private final RealMatrix covariance;
    private final RealMatrix blind;
    private final double quantile;
    private final boolean assumed;

    /** {@code sizes} are the predictions, in the units of the residuals. */
    Uncertainty(RealMatrix slopes, double[] residuals, double[] sizes) {
        int unknowns = slopes.getColumnDimension();
        RealMatrix scale = MatrixUtils.createRealDiagonalMatrix(IntStream.range(0, unknowns)
                .mapToDouble(n -> slopes.getColumnVector(n).getNorm())
                .map(norm -> norm > 1e-9 ? 1 / norm : 1)
                .toArray());
        var svd = new SingularValueDecomposition(slopes.multiply(scale));
        double[] inverses = Arrays.stream(svd.getSingularValues())
                .map(value -> value > UNSEEN ? 1 / value : 0)
                .toArray();
        RealMatrix solver = scale.multiply(svd.getV())
                .multiply(MatrixUtils.createRealDiagonalMatrix(inverses))
                .multiply(svd.getUT());
        blind = MatrixUtils.createRealIdentityMatrix(unknowns).subtract(solver.multiply(slopes));
        RealMatrix leftOver =
                MatrixUtils.createRealIdentityMatrix(residuals.length).subtract(slopes.multiply(solver));
        int spare = (int) Math.rint(leftOver.getTrace());
        assumed = spare == 0;
        Errors errors = FLOORS.stream()
                .map(floor -> Errors.of(floor, sizes, leftOver, residuals, spare))
                .min(Comparator.comparingDouble(Errors::surprise))
                .orElseThrow();
        quantile = new TDistribution(null, assumed ? 1e6 : spare).inverseCumulativeProbability(0.975);
        covariance = solver.multiply(errors.covariance).multiply(solver.transpose());
    }

    /**
     * One estimate of the measurements' covariance, fitted by restricted maximum likelihood. Its surprise is twice the
     * negative log-likelihood of the residuals.
     */
    private record Errors(RealMatrix covariance, double surprise) {
        static Errors of(double floor, double[] sizes, RealMatrix leftOver, double[] residuals, int spare) {
            RealMatrix noise = MatrixUtils.createRealDiagonalMatrix(Arrays.stream(sizes)
                    .map(size -> Math.pow(Math.max(floor, size), 2))
                    .toArray());
            var left = new SingularValueDecomposition(leftOver.multiply(noise).multiply(leftOver.transpose()));
            double[] spreads = Arrays.copyOf(left.getSingularValues(), spare);
            double[] independent = left.getUT().operate(residuals);
            double variance = IntStream.range(0, spare)
                    .mapToDouble(n -> independent[n] * independent[n] / spreads[n])
                    .average()
                    .orElse(ASSUMED_ERROR * ASSUMED_ERROR);
            return new Errors(
                    noise.scalarMultiply(variance),
                    Arrays.stream(spreads)
                                    .map(spread -> Math.log(variance * spread))
                                    .sum()
                            + (floor > FLOORS.get(0) ? EVIDENCE : 0));
        }
    }

    boolean isAssumed() {
        return assumed;
    }

    /** Half the width of the 95% interval of a figure that has these slopes. */
    double margin(RealVector slopes) {
        return quantile * Math.sqrt(Math.max(0, slopes.dotProduct(covariance.operate(slopes))));
    }

    /** For each unknown, the figure's slope if the others follow so that the fit stays as good. */
    RealVector unseen(RealVector slopes) {
        return blind.preMultiply(slopes);
    }
}
