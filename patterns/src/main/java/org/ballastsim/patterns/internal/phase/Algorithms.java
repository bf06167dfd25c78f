package org.ballastsim.patterns.internal.phase;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.simulator.internal.schedule.PairwiseRound;
import org.ballastsim.simulator.internal.schedule.Traffic;

/** The rounds of the collective algorithms. */
final class Algorithms {
    static final String DIRECT = "direct";
    static final String RECURSIVE_DOUBLING = "recursive_doubling";
    static final String BINOMIAL = "binomial";
    static final String RING = "ring";
    static final String RABENSEIFNER = "rabenseifner";
    static final String BRUCK = "bruck";
    static final String PAIRWISE = "pairwise";
    static final String TWO_LEVEL = "two_level";
    static final String AUTO = "auto";

    private Algorithms() {}

    /** Ranks beyond a power of two are folded in first, by even ranks sitting out, and served last. */
    static List<Traffic> recursiveDoubling(int ranks, double bytes) {
        return folded(ranks, bytes, bits(Integer.highestOneBit(ranks)).mapToObj(bit -> swap(ranks, bit, bytes)));
    }

    /** A reduce-scatter by recursive halving, and then the same rounds backwards to gather the result. */
    static List<Traffic> rabenseifner(int ranks, double bytes) {
        List<Traffic> halving = bits(Integer.highestOneBit(ranks))
                .mapToObj(bit -> swap(ranks, bit, bytes / (2 * bit)))
                .toList();
        return folded(ranks, bytes, Stream.concat(halving.stream(), backwards(halving).stream()));
    }

    private static List<Traffic> folded(int ranks, double bytes, Stream<Traffic> swaps) {
        int paired = 2 * (ranks - Integer.highestOneBit(ranks));
        List<Traffic> rounds = new ArrayList<>(swaps.toList());
        if (paired > 0) {
            rounds.add(
                    0,
                    new PairwiseRound(
                            ranks,
                            rank -> rank < paired && rank % 2 == 0 ? rank + 1 : PairwiseRound.NOBODY,
                            rank -> bytes));
            rounds.add(new PairwiseRound(
                    ranks, rank -> rank < paired && rank % 2 == 1 ? rank - 1 : PairwiseRound.NOBODY, rank -> bytes));
        }
        return rounds;
    }

    private static Traffic swap(int ranks, int bit, double bytes) {
        int extra = ranks - Integer.highestOneBit(ranks);
        IntUnaryOperator partner = rank -> {
            if (rank < 2 * extra && rank % 2 == 0) {
                return PairwiseRound.NOBODY;
            }
            int renumbered = (rank < 2 * extra ? rank / 2 : rank - extra) ^ bit;
            return renumbered < extra ? 2 * renumbered + 1 : renumbered + extra;
        };
        return new PairwiseRound(ranks, partner, rank -> bytes);
    }

    /** Each rank passes one part in N to the next, twice round less a step: once to add up, and once to hand out. */
    static List<Traffic> ringAllreduce(int ranks, double bytes) {
        return ranks == 1
                ? List.of()
                : Collections.nCopies(2 * (ranks - 1), PairwiseRound.shift(ranks, 1, rank -> bytes / ranks, false));
    }

    /** In round k, each rank sends to the one k ahead. */
    static List<Traffic> pairwise(int ranks, IntToDoubleFunction bytes, boolean packed) {
        return IntStream.range(1, ranks)
                .<Traffic>mapToObj(k -> PairwiseRound.shift(ranks, k, bytes, packed))
                .toList();
    }

    /** Each rank sends 1, 2, 4, ... ahead; {@code bytes} takes that distance. As a barrier, this is dissemination. */
    static List<Traffic> bruck(int ranks, IntToDoubleFunction bytes) {
        return bits(ranks)
                .<Traffic>mapToObj(bit -> {
                    double size = bytes.applyAsDouble(bit);
                    return PairwiseRound.shift(ranks, bit, rank -> size, false);
                })
                .toList();
    }

    /**
     * From the leaves of the binomial tree to the root, in each run of {@code group} ranks.
     *
     * @param eachRanks whether a message holds {@code bytes} for each rank in its subtree, as in a gather
     */
    static List<Traffic> upTree(int ranks, int group, double bytes, boolean eachRanks) {
        return bits(Math.min(ranks, group))
                .<Traffic>mapToObj(span -> new PairwiseRound(
                        ranks,
                        child -> child % group % (2 * span) == span ? child - span : PairwiseRound.NOBODY,
                        child -> bytes * (eachRanks ? Math.min(span, ranks - child) : 1)))
                .toList();
    }

    /** {@link #upTree} backwards, so the largest subtree is served first. */
    static List<Traffic> downTree(int ranks, int group, double bytes, boolean eachRanks) {
        return backwards(bits(Math.min(ranks, group))
                .<Traffic>mapToObj(span -> new PairwiseRound(
                        ranks,
                        parent -> parent % group % (2 * span) == 0
                                        && parent % group + span < group
                                        && parent + span < ranks
                                ? parent + span
                                : PairwiseRound.NOBODY,
                        parent -> bytes * (eachRanks ? Math.min(span, ranks - parent - span) : 1)))
                .toList());
    }

    /** An algorithm for so many nodes, run by the first rank of each. */
    static List<Traffic> amongLeaders(int ranks, int ranksPerNode, IntFunction<List<Traffic>> algorithm) {
        return algorithm.apply((ranks - 1) / ranksPerNode + 1).stream()
                .<Traffic>map(round -> new PairwiseRound(
                        ranks,
                        rank -> rank % ranksPerNode == 0 && round.sends(rank / ranksPerNode) > 0
                                ? round.destination(rank / ranksPerNode, 0) * ranksPerNode
                                : PairwiseRound.NOBODY,
                        rank -> round.bytes(rank / ranksPerNode, 0)))
                .toList();
    }

    /** 1, 2, 4, ... below a limit. */
    static IntStream bits(int limit) {
        return IntStream.iterate(1, bit -> bit < limit, bit -> 2 * bit);
    }

    private static List<Traffic> backwards(List<Traffic> rounds) {
        List<Traffic> reversed = new ArrayList<>(rounds);
        Collections.reverse(reversed);
        return reversed;
    }
}
