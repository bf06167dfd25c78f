package org.ballastsim.scenarios.internal.range;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.NormalDistribution;

/**
 * Values of a fit's unknowns that are all about as likely as the fitted ones: draws from a normal distribution that is
 * cut off at 0. They come from Gibbs sampling with a fixed seed, since no library here draws from such a distribution.
 */
final class Draws {
    static final int COUNT = 2000;

    private static final NormalDistribution NORMAL = new NormalDistribution(null, 0, 1);

    /** So many standard deviations out, a bound cuts nothing off. */
    private static final double FAR = 6;

    private final List<FitSummary.Unknown> unknowns;

    /** By unknown and draw, the distance from the fitted value. */
    private final double[][] shifts;

    Draws(FitSummary fit) {
        unknowns = fit.unknowns();
        shifts = new double[unknowns.size()][COUNT];
        var random = new Random(1);
        double[] x = fit.values();
        double[] along = new double[x.length];
        for (int draw = 0; draw < COUNT; draw++) {
            for (int axis = 0; axis < x.length; axis++) {
                along[axis] = redraw(axis, along[axis], x, random.nextDouble());
            }
            for (int n = 0; n < x.length; n++) {
                shifts[n][draw] = Math.max(0, x[n]) - unknowns.get(n).value();
            }
        }
    }

    /** Moves the unknowns along one column of the Cholesky factor, to a place where none is negative. */
    private double redraw(int axis, double before, double[] x, double chance) {
        double least = -FAR;
        double most = FAR;
        for (int n = axis; n < x.length; n++) {
            double slope = unknowns.get(n).errors().get(axis);
            double limit = before - Math.max(0, x[n]) / slope;
            least = slope > 0 ? Math.max(least, limit) : least;
            most = slope < 0 ? Math.min(most, limit) : most;
        }
        double below = NORMAL.cumulativeProbability(least);
        double after =
                NORMAL.inverseCumulativeProbability(below + chance * (NORMAL.cumulativeProbability(most) - below));
        for (int n = axis; n < x.length; n++) {
            x[n] += unknowns.get(n).errors().get(axis) * (after - before);
        }
        return after;
    }

    double[] shiftsOf(int unknown) {
        return shifts[unknown];
    }

    /**
     * For each draw, the logarithm of the factor on a time with these relative slopes. The time is taken to be linear
     * in the unknowns with no prior, and its logarithm in the others.
     */
    double[] logFactors(DoubleList slopes) {
        double[] factors = new double[COUNT];
        for (int draw = 0; draw < COUNT; draw++) {
            double linear = 1;
            for (int n = 0; n < shifts.length; n++) {
                double change = slopes.getDouble(n) * shifts[n][draw];
                if (unknowns.get(n).parameter().within().isPresent()) {
                    factors[draw] += change;
                } else {
                    linear += change;
                }
            }
            factors[draw] += Math.log(Math.max(1e-3, linear));
        }
        return factors;
    }

    /** As many values of a standard normal distribution, evenly spread and in a fixed, random order. */
    static double[] normals() {
        return DoubleArrays.shuffle(
                IntStream.range(0, COUNT)
                        .mapToDouble(n -> NORMAL.inverseCumulativeProbability((n + 0.5) / COUNT))
                        .toArray(),
                new Random(2));
    }
}
