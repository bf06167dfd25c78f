package org.ballastsim.simulator.internal.replay;

import java.util.Arrays;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.simulator.internal.schedule.Step;

/** Keeps only when each rank finishes. */
public final class FinishTimes extends Tally {
    private long[] last = new long[1];

    @Override
    public void record(Step step, int timeStep, long[] entry, long[] exit) {
        last = exit;
    }

    /** The seconds until the last rank is done. */
    public double seconds() {
        return Picoseconds.toSeconds(Arrays.stream(last).max().orElseThrow());
    }
}
