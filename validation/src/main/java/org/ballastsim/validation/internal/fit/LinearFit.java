package org.ballastsim.validation.internal.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.ballastsim.scenarios.internal.range.FittedParameter;
import org.ballastsim.scenarios.internal.range.Interval;

/**
 * A fit to first order round its result. All times in it are shares of their runs. A run is taken to be off as a whole
 * by some share, and each of its timers by an error of its own, whose variance grows with the timer's size.
 */
final class LinearFit {
    /** The error that the fit allows each measurement when it weighs them against the priors. */
    static final double USUAL_ERROR = 0.02;

    /**
     * What a timer as long as its run is thought to be off by beforehand, and how many measurements that counts for.
     */
    private static final double TIMER_ERROR = 0.03;

    private static final double TIMER_EVIDENCE = 4;

    /** The measurements of one run. Its first is its total. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared or printed.
    record Run(RealMatrix slopes, double[] predicted, double[] residuals) {}

    private final List<FittedParameter> parameters;
    private final double[] x;
    private final List<Run> runs;
    private final double timerVariance;

    LinearFit(List<FittedParameter> parameters, double[] x, List<Run> runs) {
        this.parameters = parameters;
        this.x = x;
        this.runs = runs;
        double squares = TIMER_EVIDENCE * TIMER_ERROR * TIMER_ERROR;
        int timers = 0;
        for (Run run : runs) {
            for (int n = 1; n < run.residuals.length; n++, timers++) {
                squares += Math.pow(run.residuals[n] - run.predicted[n] * run.residuals[0], 2) / size(run, n);
            }
        }
        timerVariance = squares / (TIMER_EVIDENCE + Math.max(0, timers - x.length));
    }

    private static double size(Run run, int timer) {
        return Math.max(0.01, run.predicted[timer]);
    }

    /** The residuals by which the priors pull on some unknowns. */
    static double[] pulls(List<FittedParameter> parameters, double[] x) {
        return IntStream.range(0, x.length)
                .mapToDouble(n -> (x[n] - 1)
                        * USUAL_ERROR
                        / parameters.get(n).priorSpread().orElse(Double.POSITIVE_INFINITY))
                .toArray();
    }

    LinearFit without(int run) {
        List<Run> others = new ArrayList<>(runs);
        others.remove(run);
        return new LinearFit(parameters, x, others);
    }

    /** The unknowns that suit these runs and the priors best. */
    double[] solve() {
        RealMatrix priors = GaussNewton.slopes(at -> pulls(parameters, at), x, pulls(parameters, x));
        double[][] rows = Stream.concat(runs.stream().map(Run::slopes), Stream.of(priors))
                .flatMap(slopes -> Arrays.stream(slopes.getData()))
                .toArray(double[][]::new);
        double[] residuals = Stream.concat(runs.stream().map(Run::residuals), Stream.of(pulls(parameters, x)))
                .flatMapToDouble(Arrays::stream)
                .toArray();
        return GaussNewton.goal(MatrixUtils.createRealMatrix(rows), x, residuals);
    }

    /**
     * Without a prior, an unknown may be several times its start or its value, or large enough to fill a measured run.
     */
    private double openSpread(int unknown) {
        double steepest = runs.stream()
                .mapToDouble(run -> run.slopes.getColumnVector(unknown).getLInfNorm())
                .max()
                .orElse(0);
        double scale = Math.max(1, x[unknown]);
        return Math.max(5 * scale, steepest * scale > 1e-6 ? 1 / steepest : 0);
    }

    /** The covariance of the unknowns, if each run as a whole is off by this share. */
    RealMatrix covariance(double runError) {
        return covariance(runError, n -> parameters.get(n).priorSpread().orElseGet(() -> openSpread(n)));
    }

    /** Whether the measurements alone fix an unknown, and tell it from no cost at all. */
    boolean[] determined(double runError) {
        RealMatrix covariance = covariance(runError, n -> 10 * openSpread(n));
        boolean[] determined = new boolean[x.length];
        for (int n = 0; n < x.length; n++) {
            double margin = Interval.DEVIATIONS * Math.sqrt(covariance.getEntry(n, n));
            double ratio =
                    parameters.get(n).value(x[n] + margin) / parameters.get(n).value(x[n]);
            determined[n] = margin < x[n] && Math.max(ratio, 1 / ratio) < 2;
        }
        return determined;
    }

    /** The fit weighs all measurements alike, though their errors differ, so this is the sandwich estimate. */
    private RealMatrix covariance(double runError, IntToDoubleFunction spreads) {
        RealMatrix scale = MatrixUtils.createRealDiagonalMatrix(
                IntStream.range(0, x.length).mapToDouble(spreads).toArray());
        RealMatrix curvature = MatrixUtils.createRealIdentityMatrix(x.length).scalarMultiply(USUAL_ERROR * USUAL_ERROR);
        RealMatrix scatter = curvature.scalarMultiply(USUAL_ERROR * USUAL_ERROR);
        for (Run run : runs) {
            RealMatrix slopes = run.slopes.multiply(scale);
            RealVector sizes = new ArrayRealVector(run.predicted);
            RealMatrix errors = sizes.outerProduct(sizes).scalarMultiply(runError * runError);
            IntStream.range(1, run.predicted.length)
                    .forEach(n -> errors.addToEntry(n, n, timerVariance * size(run, n)));
            curvature = curvature.add(slopes.transpose().multiply(slopes));
            scatter = scatter.add(slopes.transpose().multiply(errors).multiply(slopes));
        }
        RealMatrix solver =
                scale.multiply(new LUDecomposition(curvature, 0).getSolver().getInverse());
        return solver.multiply(scatter).multiply(solver.transpose());
    }

    /** The rows of a covariance's Cholesky factor, each up to the diagonal. */
    static List<List<Double>> factor(RealMatrix covariance) {
        int size = covariance.getRowDimension();
        // Rounding must not leave the matrix lopsided, or singular.
        RealMatrix safe = covariance.add(covariance.transpose()).scalarMultiply(0.5);
        IntStream.range(0, size).forEach(n -> safe.multiplyEntry(n, n, 1 + 1e-7));
        RealMatrix lower = new CholeskyDecomposition(safe, 1, 0).getL();
        return IntStream.range(0, size)
                .mapToObj(n -> Arrays.stream(lower.getRow(n), 0, n + 1).boxed().toList())
                .toList();
    }
}
