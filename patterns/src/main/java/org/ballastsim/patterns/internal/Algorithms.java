package org.ballastsim.patterns.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.schedule.AllToAll;
import org.ballastsim.simulator.schedule.Pairing;
import org.ballastsim.simulator.schedule.Traffic;

/** The rounds of the collective algorithms, as in Thakur, Rabenseifner and Gropp's account of MPICH (2005). */
final class Algorithms {
    static final String DIRECT = "direct";
    static final String RECURSIVE_DOUBLING = "recursive_doubling";
    static final String BINOMIAL = "binomial";

    private Algorithms() {}

    /** The algorithm that a phase names among those offered, or the first. Blanks may stand for underscores. */
    static String choose(Setting options, String... offered) {
        Setting named = options.getOr("algorithm", offered[0]);
        String name = named.text().replace(' ', '_');
        return Setting.ofText(named.place(), name.equals("binomial_tree") ? BINOMIAL : name)
                .oneOf("algorithm", List.of(offered));
    }

    static List<Traffic> direct(int ranks, double bytes) {
        double[] sizes = new double[ranks];
        Arrays.fill(sizes, bytes);
        return List.of(new AllToAll(sizes, false));
    }

    /** Ranks beyond a power of two are folded in first, by even ranks sitting out, and served last. */
    static List<Traffic> recursiveDoubling(int ranks, double bytes) {
        int doubling = Integer.highestOneBit(ranks);
        int extra = ranks - doubling;
        IntToDoubleFunction size = rank -> bytes;
        List<Traffic> rounds = new ArrayList<>();
        if (extra > 0) {
            rounds.add(new Pairing(ranks, rank -> rank < 2 * extra && rank % 2 == 0 ? rank + 1 : Pairing.NOBODY, size));
        }
        for (int bit = 1; bit < doubling; bit *= 2) {
            int flipped = bit;
            rounds.add(new Pairing(ranks, rank -> partner(rank, flipped, extra), size));
        }
        if (extra > 0) {
            rounds.add(new Pairing(ranks, rank -> rank < 2 * extra && rank % 2 == 1 ? rank - 1 : Pairing.NOBODY, size));
        }
        return rounds;
    }

    private static int partner(int rank, int bit, int extra) {
        if (rank < 2 * extra && rank % 2 == 0) {
            return Pairing.NOBODY;
        }
        int renumbered = (rank < 2 * extra ? rank / 2 : rank - extra) ^ bit;
        return renumbered < extra ? 2 * renumbered + 1 : renumbered + extra;
    }

    /**
     * From the leaves of the binomial tree to rank 0.
     *
     * @param eachRanks whether a message holds {@code bytes} for each rank in its subtree, as in a gather
     */
    static List<Traffic> upTree(int ranks, double bytes, boolean eachRanks) {
        List<Traffic> rounds = new ArrayList<>();
        for (int bit = 1; bit < ranks; bit *= 2) {
            int span = bit;
            rounds.add(new Pairing(
                    ranks,
                    child -> child % (2 * span) == span ? child - span : Pairing.NOBODY,
                    child -> bytes * (eachRanks ? Math.min(span, ranks - child) : 1)));
        }
        return rounds;
    }

    /** {@link #upTree} backwards, so the largest subtree is served first. */
    static List<Traffic> downTree(int ranks, double bytes, boolean eachRanks) {
        List<Traffic> rounds = new ArrayList<>();
        for (int bit = Integer.highestOneBit(ranks - 1); bit > 0; bit /= 2) {
            int span = bit;
            rounds.add(new Pairing(
                    ranks,
                    parent -> parent % (2 * span) == 0 && parent + span < ranks ? parent + span : Pairing.NOBODY,
                    parent -> bytes * (eachRanks ? Math.min(span, ranks - parent - span) : 1)));
        }
        return rounds;
    }
}
