package org.ballastsim.simulator.domain;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ballastsim.simulator.internal.partition.PartitionRule;

/**
 * Each cell's patch and each patch's rank. A patch is what has a halo: a block, a tile, or all the cells of a rank. It
 * keeps the arrays it is given.
 */
public final class Partition {
    /** The patch and rank of a cell that nobody owns. */
    public static final int UNOWNED = -1;

    private final int ranks;
    private final int[] patchOfCell;
    private final int[] rankOfPatch;
    private final Groups patchCells;
    private final Groups rankPatches;

    private final PartitionRule rule;

    public Partition(int ranks, int[] patchOfCell, int[] rankOfPatch) {
        this(ranks, patchOfCell, rankOfPatch, PartitionRule.NONE);
    }

    /** For Ballast's own partitioners. It may change at any time. */
    public Partition(int ranks, int[] patchOfCell, int[] rankOfPatch, PartitionRule rule) {
        this.rule = rule;
        if (ranks < 1 || Arrays.stream(rankOfPatch).anyMatch(rank -> rank < 0 || rank >= ranks)) {
            throw new IllegalArgumentException("each patch needs a rank from 0 to " + (ranks - 1));
        }
        if (Arrays.stream(patchOfCell).anyMatch(patch -> patch < UNOWNED || patch >= rankOfPatch.length)) {
            throw new IllegalArgumentException("each cell needs UNOWNED or a patch below " + rankOfPatch.length);
        }
        this.ranks = ranks;
        this.patchOfCell = patchOfCell;
        this.rankOfPatch = rankOfPatch;
        patchCells = Groups.by(patchOfCell, rankOfPatch.length);
        // A patch with no cells costs its rank nothing.
        int[] ownerIfUsed = new int[rankOfPatch.length];
        Arrays.setAll(ownerIfUsed, patch -> patchCells.size(patch) > 0 ? rankOfPatch[patch] : UNOWNED);
        rankPatches = Groups.by(ownerIfUsed, ranks);
    }

    /** A partition in which all the cells of a rank are one patch. */
    public static Partition byCell(int ranks, int[] rankOfCell) {
        return new Partition(ranks, rankOfCell, IntStream.range(0, ranks).toArray());
    }

    /** The model's rule that made it, for Ballast's own use. This may change at any time. */
    public PartitionRule rule() {
        return rule;
    }

    public int ranks() {
        return ranks;
    }

    public int cells() {
        return patchOfCell.length;
    }

    public int patchOf(int cell) {
        return patchOfCell[cell];
    }

    public int rankOf(int cell) {
        int patch = patchOfCell[cell];
        return patch == UNOWNED ? UNOWNED : rankOfPatch[patch];
    }

    public int rankOfPatch(int patch) {
        return rankOfPatch[patch];
    }

    /** The cells of each patch. */
    public Groups patchCells() {
        return patchCells;
    }

    /** The patches of each rank, without any that have no cells. */
    public Groups rankPatches() {
        return rankPatches;
    }

    /** Adds up a number for each patch into a number for each rank. */
    public double[] sumByRank(double[] byPatch) {
        double[] byRank = new double[ranks];
        for (int patch = 0; patch < byPatch.length; patch++) {
            byRank[rankOfPatch[patch]] += byPatch[patch];
        }
        return byRank;
    }
}
