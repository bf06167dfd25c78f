package org.ballastsim.scenarios;

import java.util.Arrays;
import org.ballastsim.simulator.internal.analysis.Spread;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/** One time for each rank. */
public final class RankTimes {
    private final long[] picoseconds;
    private final Spread spread;

    RankTimes(long[] picoseconds) {
        this.picoseconds = picoseconds;
        spread = Spread.of(picoseconds);
    }

    static RankTimes ofSeconds(double[] seconds) {
        return new RankTimes(Arrays.stream(seconds).mapToLong(Picoseconds::of).toArray());
    }

    public double of(int rank) {
        return Picoseconds.toSeconds(picoseconds[rank]);
    }

    public double mean() {
        return spread.mean();
    }

    public double max() {
        return spread.max();
    }
}
