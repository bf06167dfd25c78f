package org.ballastsim.simulator.internal.schedule;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Whose data a rank needs, first hand or passed on, before it can leave a collective.
 *
 * @param kind everyone's, or that of part of a tree rooted at rank 0
 * @param group the tree is binomial within each run of so many ranks, and again over the first ranks of the runs
 * @param members the ranks of the collective, which the tree counts from 0
 */
public record Dependence(Kind kind, int group, RankSet members) {
    public static final Dependence EVERYONE = new Dependence(Kind.EVERYONE, 1);

    /** Which ranks are needed. */
    public enum Kind {
        EVERYONE,
        /** Those below it in the tree, as in a reduce. */
        DESCENDANTS,
        /** Those on its way to the root, as in a broadcast. */
        ANCESTORS
    }

    public Dependence(Kind kind, int group) {
        this(kind, group, RankSet.ALL);
    }

    /** That of a collective. In a meeting, and in a non-blocking collective, each rank needs all the others. */
    public static Dependence of(Step step) {
        return step instanceof Step.Collective collective
                ? collective.dependence()
                : EVERYONE.among(step.label().ranks());
    }

    public Dependence among(RankSet some) {
        return new Dependence(kind, group, some);
    }

    /** In a binomial tree, a member's parent has its lowest set bit cleared. */
    private int parent(int rank) {
        int within = rank % group;
        int run = rank / group;
        return within > 0 ? rank - Integer.lowestOneBit(within) : (run & (run - 1)) * group;
    }

    /**
     * Finds for each rank who entered last among itself and those it needs; on a tie, the lowest.
     *
     * @param entry when each rank entered
     * @param last receives the answers
     */
    public void findLast(long[] entry, int[] last) {
        if (members.isAll()) {
            findLastMember(entry, last);
            return;
        }
        int[] own = new int[members.count(entry.length)];
        findLastMember(members.select(entry), own);
        Arrays.setAll(last, rank -> members.contains(rank) ? members.rank(own[members.indexOf(rank)]) : rank);
    }

    private void findLastMember(long[] entry, int[] last) {
        int ranks = entry.length;
        if (kind == Kind.EVERYONE) {
            Arrays.fill(last, IntStream.range(0, ranks).reduce(0, (a, b) -> later(entry, a, b)));
            return;
        }
        Arrays.setAll(last, rank -> rank);
        for (int n = 1; n < ranks; n++) {
            int child = kind == Kind.ANCESTORS ? n : ranks - n;
            int heir = kind == Kind.ANCESTORS ? child : parent(child);
            last[heir] = later(entry, last[child], last[parent(child)]);
        }
    }

    /** Whether either of two ranks needs the other's data. */
    public boolean joins(int a, int b) {
        return members.contains(a) && members.contains(b) && joinsMembers(members.indexOf(a), members.indexOf(b));
    }

    private boolean joinsMembers(int a, int b) {
        int above = Math.max(a, b);
        while (kind != Kind.EVERYONE && above > Math.min(a, b)) {
            above = parent(above);
        }
        return kind == Kind.EVERYONE || above == Math.min(a, b);
    }

    /** The one of two ranks that entered later; on a tie, the lower. */
    public static int later(long[] entry, int a, int b) {
        if (entry[a] == entry[b]) {
            return Math.min(a, b);
        }
        return entry[a] > entry[b] ? a : b;
    }
}
