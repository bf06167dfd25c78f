package org.ballastsim.partitioners.internal.tuned;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * An estimate of the run time that can be updated move by move. Each segment lasts as long as its slowest rank takes
 * for work, messages and bytes. That maximum is softened, so that a move which helps any slow rank counts.
 */
final class TimeEstimate {
    /** Ranks that are not the slowest also pass delay on, so every rank's communication counts for this much more. */
    private static final double EVERYONES = 0.5;

    private final ClusterGraph level;
    private final CommunicationCosts costs;
    private final int[] rankOf;
    private final int segments;
    private final int[] nodeOf;

    /** The estimated seconds of each rank in each segment, rank after rank. */
    private final double[] loads;

    private final double[] penalties;
    private final double[] softness;
    private final double[] ceilings;
    private final Long2IntOpenHashMap borders = new Long2IntOpenHashMap();
    private final double allMessages;
    private final double allBytes;

    // The move that was last priced: the ranks that it touches, the first two being the old and the new.
    private final int[] touched;
    private final int[] slotOf;
    private final int[] shared;
    private final double[] talk;
    private final double[] bulk;
    private final double[] proposed;
    private int count;
    private int item;

    /** It changes {@code rankOf} as items move. {@code handicaps} add to the loads. */
    TimeEstimate(ClusterGraph level, CommunicationCosts costs, int[] rankOf, double[] handicaps) {
        this.level = level;
        this.costs = costs;
        this.rankOf = rankOf;
        segments = level.segments();
        int ranks = handicaps.length / segments;
        nodeOf = IntStream.range(0, ranks).map(costs.placement()::nodeOf).toArray();
        loads = handicaps.clone();
        penalties = new double[loads.length];
        proposed = new double[loads.length];
        softness = new double[segments];
        ceilings = new double[segments];
        touched = new int[ranks];
        slotOf = new int[ranks];
        shared = new int[ranks];
        talk = new double[ranks];
        bulk = new double[ranks];
        allMessages = Arrays.stream(costs.messages()).sum();
        allBytes = Arrays.stream(costs.bytes()).sum();
        IntStream.range(0, level.items()).forEach(this::enter);
    }

    private void enter(int each) {
        int rank = rankOf[each];
        double overheads = 0;
        double transfer = 0;
        for (int link = level.links().start(each); link < level.links().end(each); link++) {
            int other = rankOf[level.links().member(link)];
            if (other != rank) {
                boolean first = borders.addTo(key(rank, other), level.strengths()[link]) == 0;
                overheads += first ? costs.perMessage()[way(rank, other)] : 0;
                transfer += level.strengths()[link] * costs.perByte()[way(rank, other)];
            }
        }
        for (int s = 0; s < segments; s++) {
            loads[rank * segments + s] +=
                    level.work()[each * segments + s] + costs.messages()[s] * overheads + costs.bytes()[s] * transfer;
        }
    }

    private static long key(int rank, int other) {
        return (long) rank << Integer.SIZE | other;
    }

    private int way(int rank, int other) {
        return nodeOf[rank] == nodeOf[other] ? 0 : 1;
    }

    /** Sets how soft the maximum is: a rank that is slower by this share of the mean counts e times as much. */
    void soften(double share) {
        for (int s = 0; s < segments; s++) {
            int segment = s;
            var all = IntStream.range(0, nodeOf.length)
                    .mapToDouble(rank -> loads[rank * segments + segment])
                    .summaryStatistics();
            // While a few ranks stand far out, nothing else would count at all.
            double soft = Math.max(1e-15, Math.max(share * all.getAverage(), (all.getMax() - all.getAverage()) / 8));
            softness[s] = soft;
            ceilings[s] = all.getMax()
                    + soft
                            * Math.log(IntStream.range(0, nodeOf.length)
                                    .mapToDouble(
                                            rank -> Math.exp((loads[rank * segments + segment] - all.getMax()) / soft))
                                    .average()
                                    .orElseThrow());
        }
        Arrays.setAll(penalties, n -> penalty(n % segments, loads[n]));
    }

    private double penalty(int segment, double load) {
        return softness[segment] * Math.exp(Math.min(30, (load - ceilings[segment]) / softness[segment]));
    }

    private double penaltyWith(int n, int segment, double more) {
        return Math.abs(more) < softness[segment]
                ? penalties[n] * nearlyExp(more / softness[segment])
                : penalty(segment, loads[n] + more);
    }

    /** What the work alone would add if an item went to a rank, in exchange for another item or for -1. It is quick. */
    double priceOfWork(int moved, int to, int returned) {
        double change = 0;
        for (int s = 0, a = rankOf[moved] * segments, b = to * segments; s < segments; s++, a++, b++) {
            double work =
                    level.work()[moved * segments + s] - (returned < 0 ? 0 : level.work()[returned * segments + s]);
            change += penaltyWith(a, s, -work) - penalties[a] + penaltyWith(b, s, work) - penalties[b];
        }
        return change;
    }

    /** Within 0.2% of exp(x) from -1 to 1, and exactly its own inverse for -x, so a move and its undoing cancel. */
    private static double nearlyExp(double x) {
        double even = 12 + x * x;
        return (even + 6 * x) / (even - 6 * x);
    }

    private int touch(int rank) {
        if (slotOf[rank] >= count || touched[slotOf[rank]] != rank) {
            slotOf[rank] = count;
            touched[count] = rank;
            shared[count] = 0;
            talk[count] = 0;
            bulk[count] = 0;
            count++;
        }
        return slotOf[rank];
    }

    /** By how much a move would lengthen the run, times the number of ranks. */
    double price(int moved, int to) {
        item = moved;
        count = 0;
        touch(rankOf[moved]);
        touch(to);
        for (int link = level.links().start(moved); link < level.links().end(moved); link++) {
            int slot = touch(rankOf[level.links().member(link)]);
            shared[slot] += level.strengths()[link];
        }
        shift(0, 1, shared[0] - shared[1]);
        for (int slot = 2; slot < count; slot++) {
            shift(0, slot, -shared[slot]);
            shift(1, slot, shared[slot]);
        }
        double change = 0;
        for (int slot = 0; slot < count; slot++) {
            change += EVERYONES * (allMessages * talk[slot] + allBytes * bulk[slot]);
            for (int s = 0, n = touched[slot] * segments; s < segments; s++, n++) {
                double more = extra(slot, s);
                proposed[n] = penaltyWith(n, s, more);
                change += proposed[n] - penalties[n];
            }
        }
        return change;
    }

    /** Adds up what it would cost if the border between two of the touched ranks grew by so much. */
    private void shift(int a, int b, int growth) {
        if (growth != 0) {
            int way = way(touched[a], touched[b]);
            int before = borders.get(key(touched[a], touched[b]));
            double overhead = (Integer.signum(before + growth) - Integer.signum(before)) * costs.perMessage()[way];
            talk[a] += overhead;
            talk[b] += overhead;
            bulk[a] += growth * costs.perByte()[way];
            bulk[b] += growth * costs.perByte()[way];
        }
    }

    private double extra(int slot, int segment) {
        double work = slot > 1 ? 0 : (2 * slot - 1) * level.work()[item * segments + segment];
        return work + costs.messages()[segment] * talk[slot] + costs.bytes()[segment] * bulk[slot];
    }

    /** Makes the move that was last priced. */
    void commit() {
        for (int slot = 0; slot < count; slot++) {
            for (int s = 0, n = touched[slot] * segments; s < segments; s++, n++) {
                loads[n] += extra(slot, s);
                penalties[n] = proposed[n];
            }
            if (slot > 1) {
                grow(0, slot, -shared[slot]);
                grow(1, slot, shared[slot]);
            }
        }
        grow(0, 1, shared[0] - shared[1]);
        rankOf[item] = touched[1];
    }

    private void grow(int a, int b, int growth) {
        if (borders.addTo(key(touched[a], touched[b]), growth) + growth == 0) {
            borders.remove(key(touched[a], touched[b]));
            borders.remove(key(touched[b], touched[a]));
        } else {
            borders.addTo(key(touched[b], touched[a]), growth);
        }
    }

    /** The seconds over the run that one more unit of boundary costs the two ranks on its sides. */
    double boundaryPrice() {
        return 2 * (1 + EVERYONES) * allBytes * costs.perByte()[0];
    }

    /** The seconds over the run that two ranks lose together by becoming neighbours, in the overheads of messages. */
    double neighbourPrice() {
        return 2 * (1 + EVERYONES) * allMessages * costs.perMessage()[0];
    }
}
