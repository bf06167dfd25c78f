package org.ballastsim.scenarios;

import java.util.Arrays;
import org.ballastsim.simulator.internal.Picoseconds;

/** One time for each rank. */
public final class RankTimes {
    private final long[] picoseconds;
    private final double mean;
    private final double max;

    RankTimes(long[] picoseconds) {
        this.picoseconds = picoseconds;
        var statistics = Arrays.stream(picoseconds).asDoubleStream().summaryStatistics();
        mean = Picoseconds.toSeconds(statistics.getAverage());
        max = Picoseconds.toSeconds(statistics.getMax());
    }

    public double of(int rank) {
        return Picoseconds.toSeconds(picoseconds[rank]);
    }

    public double mean() {
        return mean;
    }

    public double max() {
        return max;
    }
}
