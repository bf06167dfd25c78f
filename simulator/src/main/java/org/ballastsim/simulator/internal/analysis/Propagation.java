package org.ballastsim.simulator.internal.analysis;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.simulator.internal.replay.Period;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/** How waiting spreads: how much of it is passed on, how far, and from whom to whom. It goes forwards in time. */
public final class Propagation {
    /** The seconds for which one rank waits on another in all. */
    public record Pair(int waiter, int culprit, double time) {}

    private final double[] direct;
    private final double[] indirect;
    private final double[] timesHops;
    private final DoubleArrayList byHops = new DoubleArrayList();
    private final Long2DoubleOpenHashMap pairs = new Long2DoubleOpenHashMap();

    private final History history;
    private final DelayAnalysis delay;

    /** The hops of each wait, by row and rank. */
    private final float[][] earlierHops;

    /** Also notes the direct share of each wait in the history. */
    Propagation(History history, int phaseCount, DoubleConsumer progress) {
        this.history = history;
        direct = new double[history.ranks()];
        indirect = new double[history.ranks()];
        timesHops = new double[history.ranks()];
        delay = new DelayAnalysis(history, phaseCount);
        earlierHops = new float[history.rows().size()][];
        int next = 0;
        for (Period period : history.periods()) {
            follow(next, period.to(), 1, progress);
            repeat(period, progress);
            next = period.to();
        }
        follow(next, earlierHops.length, 1, progress);
        Arrays.fill(earlierHops, new float[0]);
    }

    /** Follows a period again and again. Once its hops are those of the period before, so are all later ones. */
    private void repeat(Period period, DoubleConsumer progress) {
        int before = period.from() - period.length();
        for (long left = period.times() - 1; left > 0; ) {
            boolean settled = IntStream.range(0, period.length())
                    .allMatch(n -> Arrays.equals(earlierHops[before + n], earlierHops[period.from() + n]));
            System.arraycopy(earlierHops, period.from(), earlierHops, before, period.length());
            long times = settled ? left : 1;
            follow(
                    period.from(),
                    period.to(),
                    times,
                    done -> progress.accept((double) period.to() / earlierHops.length));
            left -= times;
        }
    }

    private void follow(int from, int to, long times, DoubleConsumer progress) {
        for (int index = from; index < to; index++) {
            History.Row row = history.row(index);
            if (row.waits == null) {
                continue;
            }
            earlierHops[index] = new float[direct.length];
            row.directShares = new float[direct.length];
            for (int rank = 0; rank < direct.length; rank++) {
                if (row.waited(rank) > 0) {
                    delay.examine(index, rank);
                    earlierHops[index][rank] = (float) add(row, rank, times);
                }
            }
            progress.accept((double) index / earlierHops.length);
        }
    }

    /** Gives the hops of the wait: one from its culprit, and for the indirect part those that it had come before. */
    private double add(History.Row row, int rank, long times) {
        int culprit = row.culprit(rank);
        double hops = 1;
        for (int n = 0; n < delay.waitRows.size(); n++) {
            hops += delay.shareOfWait(n) * earlierHops[delay.waitRows.getInt(n)][culprit];
        }
        double wait = (double) times * Picoseconds.toSeconds(row.waited(rank));
        row.directShares[rank] = (float) delay.directShare();
        direct[rank] += wait * delay.directShare();
        indirect[rank] += wait * delay.indirectShare();
        timesHops[rank] += wait * hops;
        int whole = (int) Math.round(hops);
        byHops.size(Math.max(byHops.size(), whole + 1));
        byHops.elements()[whole] += wait / direct.length;
        pairs.addTo((long) rank << Integer.SIZE | culprit, wait);
        return hops;
    }

    /** Each rank's seconds of direct waiting. */
    public double[] direct() {
        return direct;
    }

    public double[] indirect() {
        return indirect;
    }

    /** The mean waiting that was traced, in seconds. */
    public double total() {
        return (Arrays.stream(direct).sum() + Arrays.stream(indirect).sum()) / direct.length;
    }

    /** How many ranks a rank's waiting has travelled from its cause, on average; 0 if it never waits. */
    public double hops(int rank) {
        return Efficiency.ratio(timesHops[rank], direct[rank] + indirect[rank]).orElse(0);
    }

    /** How many ranks the waiting of all ranks has travelled from its causes, on average. */
    public OptionalDouble meanHops() {
        return Efficiency.ratio(Arrays.stream(timesHops).sum() / direct.length, total());
    }

    /** The mean seconds of waiting by its hops, to the nearest whole number. */
    public double[] byHops() {
        return byHops.toDoubleArray();
    }

    /** Each pair of ranks of which one waits for the other, in no particular order. */
    public Stream<Pair> pairs() {
        return pairs.long2DoubleEntrySet().stream()
                .map(pair -> new Pair(
                        (int) (pair.getLongKey() >> Integer.SIZE), (int) pair.getLongKey(), pair.getDoubleValue()));
    }

    /** The pairs with the most waiting. */
    public List<Pair> longestPairs(int count) {
        return pairs().sorted(Comparator.<Pair>comparingDouble(pair -> -pair.time())
                        .thenComparingInt(Pair::waiter)
                        .thenComparingInt(Pair::culprit))
                .limit(count)
                .toList();
    }
}
