package org.ballastsim.validation.internal.fit;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.stat.StatUtils;
import org.ballastsim.scenarios.internal.range.FittedParameter;
import org.ballastsim.simulator.input.BadInputException;

/**
 * Gauss-Newton steps that stay non-negative. Run time is piecewise linear in most costs, so a few steps do from any
 * start. Commons Math's optimisers know no bounds, and creep where they are clipped to one.
 */
final class GaussNewton {
    private static final int MOST_STEPS = 40;

    /** Holds a parameter that the data say nothing of near where it is, rather than at 0. */
    private static final double DAMPING = 1e-4;

    private GaussNewton() {}

    /** Finds the non-negative unknowns with the least sum of squared residuals. Each starts at 1. */
    static double[] minimise(UnaryOperator<double[]> residuals, int unknowns, DoubleConsumer progress) {
        double[] x = DoubleStream.generate(() -> 1).limit(unknowns).toArray();
        double[] now = residuals.apply(x);
        for (int step = 0; step < MOST_STEPS; step++) {
            progress.accept(step / (step + 3.0));
            double[] goal = goal(slopes(residuals, x, now), x, now);
            double before = StatUtils.sumSq(now);
            for (double length = 1; length > 1e-3 && StatUtils.sumSq(now) >= before; length /= 3) {
                double[] trial = new ArrayRealVector(x)
                        .combine(1 - length, length, new ArrayRealVector(goal))
                        .toArray();
                Optional<double[]> then = attempt(residuals, trial).filter(values -> StatUtils.sumSq(values) < before);
                if (then.isPresent()) {
                    x = trial;
                    now = then.get();
                }
            }
            if (StatUtils.sumSq(now) > before * (1 - 1e-3) || StatUtils.sumSq(now) < 1e-16) {
                break;
            }
        }
        return x;
    }

    /** A step may go where the scenario cannot, as to a division by 0. */
    static Optional<double[]> attempt(UnaryOperator<double[]> residuals, double[] x) {
        try {
            return Optional.of(residuals.apply(x));
        } catch (BadInputException outside) {
            return Optional.empty();
        }
    }

    /** The unknowns that would be best if the residuals kept these slopes. */
    static double[] goal(RealMatrix slopes, double[] x, double[] residuals) {
        RealMatrix damped = MatrixUtils.createRealMatrix(residuals.length + x.length, x.length);
        damped.setSubMatrix(slopes.getData(), 0, 0);
        IntStream.range(0, x.length)
                .forEach(n -> damped.setEntry(
                        residuals.length + n,
                        n,
                        Math.max(1e-9, DAMPING * slopes.getColumnVector(n).getNorm())));
        double[] target = damped.operate(x);
        Arrays.setAll(target, n -> target[n] - (n < residuals.length ? residuals[n] : 0));
        return NonNegativeLeastSquares.solve(damped, target);
    }

    /** Each value's slope in each unknown, by a step upwards. */
    static RealMatrix slopes(UnaryOperator<double[]> function, double[] x, double[] values) {
        return MatrixUtils.createRealMatrix(IntStream.range(0, x.length)
                        .parallel()
                        .mapToObj(n -> {
                            double[] nudged = x.clone();
                            double step = FittedParameter.nudge(x[n]);
                            nudged[n] += step;
                            return new ArrayRealVector(function.apply(nudged))
                                    .subtract(new ArrayRealVector(values))
                                    .mapDivide(step)
                                    .toArray();
                        })
                        .toArray(double[][]::new))
                .transpose();
    }
}
