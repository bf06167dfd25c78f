package org.ballastsim.simulator.internal.analysis;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ballastsim.simulator.internal.replay.Period;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/** The chain of work and transfer, with no waiting in it, that ends when the last rank finishes. */
public final class CriticalPath {
    /** A stretch of the path on one rank, in picoseconds. */
    public record Leg(int rank, long from, long to) {}

    private final long[] onPath;
    private final double[] meanBusy;
    private final Deque<Leg> legs = new ArrayDeque<>();

    private final History history;
    private int rank;
    private long legEnd;

    CriticalPath(History history, int phaseCount) {
        this.history = history;
        onPath = new long[phaseCount];
        meanBusy = new double[phaseCount];
        rank = RankArrays.largest(history.end());
        int next = history.rows().size();
        for (int n = history.periods().size() - 1; n >= 0; n--) {
            Period period = history.periods().get(n);
            walkBack(period.to(), next, 1);
            repeat(period);
            addBusy(period.from(), period.to(), period.times() - 1);
            next = period.to();
        }
        legEnd = next == 0 ? 0 : history.row(next - 1).exit(rank);
        walkBack(0, next, 1);
        legs.push(new Leg(rank, 0, legEnd));
        addBusy(0, history.rows().size(), 1);
    }

    /**
     * Walks through all but the first of a period's turns. Once a turn ends on a rank for the second time, they cycle.
     */
    private void repeat(Period period) {
        Map<Integer, Long> leftAt = new HashMap<>();
        long left = period.times() - 1;
        for (; left > 0 && !leftAt.containsKey(rank); left--) {
            leftAt.put(rank, left);
            walkBack(period.from(), period.to(), 1);
        }
        if (left > 0) {
            long cycle = leftAt.getOrDefault(rank, left + 1) - left;
            for (long turn = 0; turn < cycle + left % cycle; turn++) {
                walkBack(period.from(), period.to(), turn < cycle ? left / cycle : 1);
            }
        }
    }

    private void walkBack(int from, int to, long times) {
        legs.clear();
        for (int index = to - 1; index >= from; index--) {
            History.Row row = history.row(index);
            long waitEnd = row.entry(rank) + row.waited(rank);
            onPath[row.phase] += times * (row.exit(rank) - waitEnd);
            if (row.waited(rank) > 0) {
                legs.push(new Leg(rank, waitEnd, legEnd));
                legEnd = waitEnd;
                index = row.culpritsRow(rank);
                rank = row.culprit(rank);
            }
        }
    }

    private void addBusy(int from, int to, long times) {
        for (History.Row row : history.rows().subList(from, to)) {
            double waiting = row.waits == null ? 0 : RankArrays.sum(row.waits);
            meanBusy[row.phase] +=
                    (double) times * (RankArrays.sumOfDurations(row.entry, row.exit) - waiting) / history.ranks();
        }
    }

    /** A phase's seconds on the path. */
    public double time(PhaseTimer phase) {
        return Picoseconds.toSeconds(onPath[phase.index()]);
    }

    /** How many more seconds a phase has on the path than the mean of its ranks spends in it without waiting. */
    public double imbalance(PhaseTimer phase) {
        return Picoseconds.toSeconds(
                Math.max(0, (double) onPath[phase.index()] - meanBusy[phase.index()] / phase.shareOfRanks()));
    }

    /** The stretches of the path in the history's opening, in order of time. */
    public List<Leg> legs() {
        return List.copyOf(legs);
    }
}
