package org.ballastsim.simulator.internal.analysis;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.ballastsim.simulator.internal.replay.Tally;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.simulator.internal.schedule.RankSet;
import org.ballastsim.simulator.internal.schedule.Step;

/** The mean seconds that the ranks of each phase spend, and wait, in it. It follows a {@link TimeSplit}. */
public final class PhaseWaits extends Tally {
    private final TimeSplit split;
    private final Map<String, RankSet> members = new HashMap<>();
    private final Map<String, long[]> times = new LinkedHashMap<>();
    private final Map<String, long[]> waits = new LinkedHashMap<>();

    /** The split has to be shown each step first. */
    public PhaseWaits(TimeSplit split) {
        this.split = split;
    }

    @Override
    public void record(Step step, int timeStep, long[] entry, long[] exit) {
        RankArrays.addDurations(
                times.computeIfAbsent(step.label().path(), path -> new long[entry.length]), entry, exit, weight());
        members.put(step.label().path(), step.label().ranks());
        if (step.mayWait()) {
            RankArrays.add(
                    waits.computeIfAbsent(step.label().path(), path -> new long[entry.length]),
                    split.waits().lengths(),
                    weight());
        }
    }

    private Map<String, Double> means(Map<String, long[]> byPath) {
        Map<String, Double> means = new LinkedHashMap<>();
        byPath.forEach((path, byRank) -> means.put(
                path,
                Picoseconds.toSeconds(RankArrays.sum(byRank)
                        / members.getOrDefault(path, RankSet.ALL).count(byRank.length))));
        return means;
    }

    /** The mean seconds that a rank spends in each phase, by its path and with waiting included. */
    public Map<String, Double> times() {
        return means(times);
    }

    public Map<String, Double> waits() {
        return means(waits);
    }
}
