package org.ballastsim.simulator.internal.analysis;

import java.util.LinkedHashMap;
import java.util.Map;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.simulator.internal.schedule.Step;

/** The mean seconds that a rank spends, and waits, in each phase. It follows a {@link TimeSplit}. */
public final class PhaseWaits implements Timeline {
    private final TimeSplit split;
    private final Map<String, Double> times = new LinkedHashMap<>();
    private final Map<String, Double> waits = new LinkedHashMap<>();

    /** The split has to be shown each step first. */
    public PhaseWaits(TimeSplit split) {
        this.split = split;
    }

    @Override
    public void record(Step step, int timeStep, long[] entry, long[] exit) {
        times.merge(
                step.label().path(),
                Picoseconds.toSeconds(RankArrays.sumOfDurations(entry, exit) / entry.length),
                Double::sum);
        if (step.mayWait()) {
            waits.merge(
                    step.label().path(),
                    Picoseconds.toSeconds(RankArrays.sum(split.waits().lengths()) / entry.length),
                    Double::sum);
        }
    }

    /** The mean seconds that a rank spends in each phase, by its path and with waiting included. */
    public Map<String, Double> times() {
        return times;
    }

    public Map<String, Double> waits() {
        return waits;
    }
}
