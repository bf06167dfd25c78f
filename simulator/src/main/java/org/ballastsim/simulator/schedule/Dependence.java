package org.ballastsim.simulator.schedule;

import java.util.Arrays;

/** Whose data a rank needs, first hand or passed on, before it can leave a collective. */
public enum Dependence {
    EVERYONE,
    /** The ranks below it in the binomial tree, as in a reduce. */
    DESCENDANTS,
    /** The ranks between it and the root of the binomial tree, and the root, as in a broadcast. */
    ANCESTORS;

    /** In the binomial tree rooted at rank 0, a rank's parent has its lowest set bit cleared. */
    private static int parent(int rank) {
        return rank & (rank - 1);
    }

    /**
     * Finds for each rank who entered last among itself and those it needs; on a tie, the lowest.
     *
     * @param entry when each rank entered
     * @param last receives the answers
     */
    public void findLast(long[] entry, int[] last) {
        int ranks = entry.length;
        Arrays.setAll(last, rank -> rank);
        if (this == ANCESTORS) {
            for (int rank = 1; rank < ranks; rank++) {
                last[rank] = later(entry, rank, last[parent(rank)]);
            }
            return;
        }
        for (int rank = ranks - 1; rank > 0; rank--) {
            last[parent(rank)] = later(entry, last[parent(rank)], last[rank]);
        }
        if (this == EVERYONE) {
            Arrays.fill(last, last[0]);
        }
    }

    /** Whether either of two ranks needs the other's data. */
    public boolean joins(int a, int b) {
        int above = Math.min(a, b);
        return this == EVERYONE || above == 0 || Math.max(a, b) - above < Integer.lowestOneBit(above);
    }

    private static int later(long[] entry, int a, int b) {
        if (entry[a] == entry[b]) {
            return Math.min(a, b);
        }
        return entry[a] > entry[b] ? a : b;
    }
}
