package org.ballastsim.simulator.internal.analysis;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/** Traces all waiting to the phases and ranks that caused it. It goes backwards, handing each wait on to its causes. */
public final class Causes {
    private final List<PhaseTimer> phases;
    private final int ranks;
    private final double[][] shortTerm;
    private final double[][] longTerm;

    Causes(History history, List<PhaseTimer> phases, DoubleConsumer progress) {
        this.phases = phases;
        ranks = history.ranks();
        shortTerm = new double[phases.size()][ranks];
        longTerm = new double[phases.size()][ranks];
        var delay = new DelayAnalysis(history, phases.size());
        int rows = history.rows().size();
        double[][] passed = new double[rows][];
        double[] nothing = new double[ranks];
        for (int index = rows - 1; index >= 0; index--) {
            History.Row row = history.row(index);
            double[] inherited = Objects.requireNonNullElse(passed[index], nothing);
            passed[index] = nothing;
            for (int rank = 0; rank < ranks && row.waits != null; rank++) {
                if (row.waited(rank) > 0) {
                    delay.examine(index, rank);
                    charge(delay, row.culprit(rank), (double) row.waited(rank), inherited[rank], passed);
                }
            }
            progress.accept(1 - (double) index / rows);
        }
    }

    private void charge(DelayAnalysis delay, int culprit, double own, double inherited, double[][] passed) {
        for (int n = 0; n < delay.phases.size(); n++) {
            int phase = delay.phases.getInt(n);
            double share = delay.shareOfPhase(phase);
            shortTerm[phase][culprit] += own * share;
            longTerm[phase][culprit] += inherited * share;
        }
        for (int n = 0; n < delay.waitRows.size(); n++) {
            int earlier = delay.waitRows.getInt(n);
            if (passed[earlier] == null) {
                passed[earlier] = new double[ranks];
            }
            passed[earlier][culprit] += (own + inherited) * delay.shareOfWait(n);
        }
    }

    private double perRank(double picoseconds) {
        return Picoseconds.toSeconds(picoseconds / ranks);
    }

    /** The causes in one phase, largest first. */
    public List<Cause> in(PhaseTimer phase) {
        return largestFirst(unsorted(phase));
    }

    /** All the causes, largest first. They add up to the mean waiting. */
    public List<Cause> all() {
        return largestFirst(phases.stream().flatMap(this::unsorted));
    }

    private Stream<Cause> unsorted(PhaseTimer phase) {
        double[] direct = shortTerm[phase.index()];
        double[] later = longTerm[phase.index()];
        return IntStream.range(0, ranks)
                .filter(rank -> direct[rank] + later[rank] > 0)
                .mapToObj(rank -> new Cause(phase.path(), rank, perRank(direct[rank]), perRank(later[rank])));
    }

    private static List<Cause> largestFirst(Stream<Cause> causes) {
        return causes.sorted(Comparator.comparingDouble(cause -> -cause.total()))
                .toList();
    }

    /** A phase's part of the mean direct waiting, in seconds. */
    public double shortTerm(PhaseTimer phase) {
        return perRank(Arrays.stream(shortTerm[phase.index()]).sum());
    }

    /** A phase's part of the mean indirect waiting, in seconds. */
    public double longTerm(PhaseTimer phase) {
        return perRank(Arrays.stream(longTerm[phase.index()]).sum());
    }

    public double total(PhaseTimer phase) {
        return shortTerm(phase) + longTerm(phase);
    }

    /** A rank's part of the mean waiting, in all its phases. */
    public double ofRank(int rank) {
        return perRank(IntStream.range(0, phases.size())
                .mapToDouble(phase -> shortTerm[phase][rank] + longTerm[phase][rank])
                .sum());
    }
}
