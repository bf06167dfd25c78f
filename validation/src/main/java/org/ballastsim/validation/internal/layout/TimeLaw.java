package org.ballastsim.validation.internal.layout;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.ballastsim.models.internal.pack.coupled.Slot;
import org.ballastsim.scenarios.internal.range.Interval;
import org.ballastsim.validation.internal.fit.NonNegativeLeastSquares;

/**
 * A component's seconds for each simulated day: {@code serial + parallel / cores}. Its spare ranks only write files.
 *
 * @param fewest the least ranks that it has run on
 * @param most and the most
 * @param scatter of one run's time, as a standard deviation of its logarithm
 */
public record TimeLaw(
        String component, double serial, double parallel, int spare, int fewest, int most, double scatter) {
    /** The share of its time that a component is taken to keep on any number of ranks, until two counts have run. */
    static final double USUAL_SERIAL_SHARE = 0.1;

    /** What runs are thought to scatter by beforehand. That counts for two of them. */
    private static final double USUAL_SCATTER = 0.05;

    /** The error that each doubling beyond the measured counts adds, to a fitted law and to an assumed one. */
    private static final double FAR_ERROR = 0.1;

    private static final double FAR_ERROR_IF_ASSUMED = 0.2;

    /** A measured time for a day. */
    record Point(Slot slot, double seconds) {}

    /** Least squares on the relative errors, with neither term below 0. */
    static TimeLaw fit(String component, List<Point> points, int spare) {
        double[] cores =
                points.stream().mapToDouble(point -> cores(point.slot, spare)).toArray();
        double[][] rows = IntStream.range(0, cores.length)
                .mapToObj(n -> new double[] {1 / points.get(n).seconds, cores[0] / cores[n] / points.get(n).seconds})
                .toArray(double[][]::new);
        double[] ones = DoubleStream.generate(() -> 1).limit(rows.length).toArray();
        boolean oneCount = Arrays.stream(cores).distinct().count() == 1;
        double mean = points.stream().mapToDouble(Point::seconds).average().orElseThrow();
        double[] terms = oneCount
                ? new double[] {USUAL_SERIAL_SHARE * mean, (1 - USUAL_SERIAL_SHARE) * mean}
                : NonNegativeLeastSquares.solve(MatrixUtils.createRealMatrix(rows), ones);
        double squares = Arrays.stream(rows)
                .mapToDouble(row -> Math.pow(Math.log(row[0] * terms[0] + row[1] * terms[1]), 2))
                .sum();
        var ranks = points.stream().mapToInt(point -> point.slot.ranks()).summaryStatistics();
        return new TimeLaw(
                component,
                terms[0],
                terms[1] * cores[0],
                spare,
                ranks.getMin(),
                ranks.getMax(),
                Math.sqrt((2 * USUAL_SCATTER * USUAL_SCATTER + squares) / (rows.length + (oneCount ? 1 : 0))));
    }

    private static double cores(Slot slot, int spare) {
        return (double) Math.max(1, slot.ranks() - spare) * slot.threads();
    }

    double time(Slot slot) {
        return serial + parallel / cores(slot, spare);
    }

    /**
     * The same, but below half the fewest ranks that have run, all of its time grows as they fall. A law that is flat
     * is trusted for no fewer than have run.
     */
    double cautiousTime(Slot slot) {
        Slot least = slot.at(0, Math.max(slot.ranks(), parallel > 0 ? fewest / 2 : fewest));
        return time(least) * cores(least, spare) / cores(slot, spare);
    }

    /** Whether it has run on just one number of ranks. */
    public boolean isAssumed() {
        return fewest == most;
    }

    /** How many times a count is doubled beyond those that have run, or if negative halved. */
    double doublingsBeyond(int ranks) {
        return Math.log((double) ranks / Math.max(fewest, Math.min(most, ranks))) / Math.log(2);
    }

    /** The standard deviation that this adds to the logarithm of a time, with its sign. */
    double farError(int ranks) {
        return (isAssumed() ? FAR_ERROR_IF_ASSUMED : FAR_ERROR) * doublingsBeyond(ranks);
    }

    Interval range(Slot slot) {
        return Interval.around(time(slot), Math.hypot(scatter, farError(slot.ranks())));
    }
}
