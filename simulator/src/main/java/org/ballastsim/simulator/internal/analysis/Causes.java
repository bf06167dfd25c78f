package org.ballastsim.simulator.internal.analysis;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.simulator.internal.replay.Period;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.simulator.internal.schedule.RankSet;
import org.jspecify.annotations.Nullable;

/** Traces all waiting to the phases and ranks that caused it. It goes backwards, handing each wait on to its causes. */
public final class Causes {
    private static final double ROUNDING = 1e-14;

    /**
     * A row of the history in which a culprit waited itself, or else was busy for longer than the rank that it held up.
     */
    public record Reason(int row, boolean isWait) {}

    private final List<PhaseTimer> phases;
    private final int ranks;
    private final RankSet waiters;
    private final double[][] shortTerm;
    private final double[][] longTerm;

    private final History history;
    private final DelayAnalysis delay;

    /** The later waiting that each wait has caused, by row and rank. A row has none until some is handed to it. */
    private final double[][] passed;

    private final double[] nothing;

    /** Only the waits of some ranks are counted, and means are over those. */
    Causes(History history, List<PhaseTimer> phases, RankSet waiters, DoubleConsumer progress) {
        this.waiters = waiters;
        this.history = history;
        this.phases = phases;
        ranks = history.ranks();
        shortTerm = new double[phases.size()][ranks];
        longTerm = new double[phases.size()][ranks];
        delay = new DelayAnalysis(history, phases.size());
        nothing = new double[ranks];
        passed = new double[history.rows().size()][];

        int next = passed.length;
        for (int n = history.periods().size() - 1; n >= 0; n--) {
            Period period = history.periods().get(n);
            trace(period.to(), next, 1, progress);
            repeat(period, done -> progress.accept(1 - (double) period.to() / passed.length));
            next = period.to();
        }
        trace(0, next, 1, progress);
    }

    /**
     * Traces all but the first of a period's turns. Once a turn hands back just what it was handed, to the rounding of
     * the sums, so do all earlier ones.
     */
    private void repeat(Period period, DoubleConsumer progress) {
        int before = period.from() - period.length();
        boolean settled = false;
        for (long left = period.times() - 1; left > 0; ) {
            double[][] handed = Arrays.stream(passed, period.from(), period.to())
                    .map(row -> orNothing(row).clone())
                    .toArray(double[][]::new);
            long times = settled ? left : 1;
            trace(period.from(), period.to(), times, progress);
            System.arraycopy(passed, before, passed, period.from(), period.length());
            Arrays.fill(passed, before, period.from(), null);
            settled = IntStream.range(0, handed.length)
                    .allMatch(n -> isSame(handed[n], orNothing(passed[period.from() + n])));
            left -= times;
        }
    }

    private double[] orNothing(double @Nullable [] row) {
        return row == null ? nothing : row;
    }

    private static boolean isSame(double[] a, double[] b) {
        return IntStream.range(0, a.length).allMatch(rank -> Math.abs(a[rank] - b[rank]) <= ROUNDING * (1 + a[rank]));
    }

    private void trace(int from, int to, long times, DoubleConsumer progress) {
        for (int index = to - 1; index >= from; index--) {
            History.Row row = history.row(index);
            double[] inherited = orNothing(passed[index]);
            Arrays.fill(passed, index, index + 1, null);
            for (int rank = 0; rank < ranks && row.waits != null; rank++) {
                long own = waiters.contains(rank) ? row.waited(rank) : 0;
                if (own > 0 || inherited[rank] > 0) {
                    delay.examine(index, rank);
                    charge(row.culprit(rank), (double) own, inherited[rank], (double) times);
                }
            }
            progress.accept(1 - (double) index / passed.length);
        }
    }

    private void charge(int culprit, double own, double inherited, double times) {
        for (int n = 0; n < delay.phases.size(); n++) {
            int phase = delay.phases.getInt(n);
            double share = times * delay.shareOfPhase(phase);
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
        return Picoseconds.toSeconds(picoseconds / waiters.count(ranks));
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

    /** One rank's part of the mean waiting, in one phase. */
    public double of(PhaseTimer phase, int rank) {
        return perRank(shortTerm[phase.index()][rank] + longTerm[phase.index()][rank]);
    }

    /** The chief reason why the culprit of a rank's wait, in a row of the history, was late. */
    public Reason reason(int row, int rank) {
        return delay.reason(row, rank);
    }
}
