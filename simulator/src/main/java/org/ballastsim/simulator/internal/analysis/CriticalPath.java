package org.ballastsim.simulator.internal.analysis;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/** The chain of work and transfer, with no waiting in it, that ends when the last rank finishes. */
public final class CriticalPath {
    /** A stretch of the path on one rank, in picoseconds. */
    public record Leg(int rank, long from, long to) {}

    private final long[] onPath;
    private final double[] meanBusy;
    private final Deque<Leg> legs = new ArrayDeque<>();

    CriticalPath(History history, int phaseCount) {
        onPath = new long[phaseCount];
        meanBusy = new double[phaseCount];
        int rank = RankArrays.largest(history.end());
        long legEnd = history.end()[rank];
        int index = history.rows().size() - 1;
        while (index >= 0) {
            History.Row row = history.row(index);
            long waitEnd = row.entry(rank) + row.waited(rank);
            onPath[row.phase] += row.exit(rank) - waitEnd;
            if (row.waited(rank) > 0) {
                legs.push(new Leg(rank, waitEnd, legEnd));
                legEnd = waitEnd;
                rank = row.culprit(rank);
                index = row.entered;
            }
            index--;
        }
        legs.push(new Leg(rank, 0, legEnd));
        for (History.Row row : history.rows()) {
            double waiting = row.waits == null ? 0 : RankArrays.sum(row.waits);
            meanBusy[row.phase] += (RankArrays.sumOfDurations(row.entry, row.exit) - waiting) / history.ranks();
        }
    }

    /** A phase's seconds on the path. */
    public double time(PhaseTimer phase) {
        return Picoseconds.toSeconds(onPath[phase.index()]);
    }

    /** How many more seconds a phase has on the path than the mean rank spends in it without waiting. */
    public double imbalance(PhaseTimer phase) {
        return Picoseconds.toSeconds(Math.max(0, (double) onPath[phase.index()] - meanBusy[phase.index()]));
    }

    /** The stretches of the path, in order of time. */
    public List<Leg> legs() {
        return List.copyOf(legs);
    }
}
