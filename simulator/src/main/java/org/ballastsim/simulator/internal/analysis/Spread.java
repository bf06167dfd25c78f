package org.ballastsim.simulator.internal.analysis;

import java.util.Arrays;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/** The least, the mean and the most of a time over the ranks, in seconds. */
public record Spread(double min, double mean, double max) {
    public static Spread of(long[] picoseconds) {
        var all = Arrays.stream(picoseconds).asDoubleStream().summaryStatistics();
        // Rounding must not leave the mean of equal times beside them.
        double mean = Math.max(all.getMin(), Math.min(all.getMax(), all.getAverage()));
        return new Spread(
                Picoseconds.toSeconds(all.getMin()), Picoseconds.toSeconds(mean), Picoseconds.toSeconds(all.getMax()));
    }
}
