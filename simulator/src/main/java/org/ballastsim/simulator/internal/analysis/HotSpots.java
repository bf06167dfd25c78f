package org.ballastsim.simulator.internal.analysis;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/** Compute imbalance one time step at a time. If the slow rank keeps changing, the totals for the run hide it. */
public final class HotSpots {
    /** How many times the mean a rank has to take to be a hot spot. */
    public static final double FAR_ABOVE = 1.25;

    /**
     * A rank that was the slowest in a phase, and far above the mean, in so many steps. The two times are its seconds,
     * and the mean over the ranks, in the step in which it was furthest above.
     */
    public record Spot(String path, int rank, int steps, int worstStep, double time, double mean) {
        double excess() {
            return time - mean;
        }
    }

    private final Map<PhaseTimer, Watch> watches = new LinkedHashMap<>();

    HotSpots() {}

    /** The step stands for as many {@code turns} in each of as many {@code timeSteps}. */
    void record(PhaseTimer phase, int timeStep, long[] entry, long[] exit, long timeSteps, long turns) {
        Watch watch = watches.computeIfAbsent(phase, p -> new Watch(p, entry.length));
        if (watch.timeStep != timeStep) {
            watch.closeStep();
            watch.timeStep = timeStep;
        }
        watch.timeSteps = (int) timeSteps;
        RankArrays.addDurations(watch.inStep, entry, exit, turns);
    }

    void finish() {
        watches.values().forEach(Watch::closeStep);
    }

    /** The seconds by which each step's slowest rank exceeds the mean, added up over the steps. */
    public double stepwiseImbalance(PhaseTimer phase) {
        Watch watch = watches.get(phase);
        return watch == null ? 0 : watch.imbalance;
    }

    /** The hot spots, with the one that is furthest above the mean first. */
    public List<Spot> spots() {
        return watches.values().stream()
                .flatMap(watch -> watch.spots.values().stream())
                .sorted(Comparator.comparingDouble(spot -> -spot.excess()))
                .toList();
    }

    private static final class Watch {
        final long[] inStep;
        final Map<Integer, Spot> spots = new LinkedHashMap<>();
        double imbalance;
        int timeStep;
        int timeSteps;
        private final String path;
        private final int count;

        Watch(PhaseTimer phase, int ranks) {
            path = phase.path();
            count = phase.ranks().count(ranks);
            inStep = new long[ranks];
        }

        void closeStep() {
            int slowest = RankArrays.largest(inStep);
            var spot = new Spot(
                    path,
                    slowest,
                    timeSteps,
                    timeStep,
                    Picoseconds.toSeconds(inStep[slowest]),
                    Picoseconds.toSeconds(RankArrays.sum(inStep) / count));
            imbalance += timeSteps * spot.excess();
            if (spot.time() > FAR_ABOVE * spot.mean()) {
                spots.merge(slowest, spot, (old, next) -> {
                    Spot worst = next.excess() > old.excess() ? next : old;
                    return new Spot(
                            path, slowest, old.steps() + next.steps(), worst.worstStep(), worst.time(), worst.mean());
                });
            }
            Arrays.fill(inStep, 0);
        }
    }
}
