package org.ballastsim.simulator.domain;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ballastsim.simulator.internal.partition.PartitionRule;
import org.ballastsim.simulator.internal.partition.Rectangles;
import org.jspecify.annotations.Nullable;

/**
 * Each cell's patch and each patch's rank. A patch is what has a halo: a block, a tile, or all the cells of a rank. It
 * keeps the arrays it is given.
 */
public final class Partition {
    /** The patch and rank of a cell that nobody owns. */
    public static final int UNOWNED = -1;

    private final int ranks;
    private final int cells;
    private final int[] rankOfPatch;

    private final Groups rankPatches;

    private final PartitionRule rule;
    private final @Nullable Rectangles rectangles;

    /** The lists of cells. For rectangles they are made on first use, since a search rules most out before that. */
    private @Nullable CellLists lists;

    /** Its fields are final, so any thread that sees it sees it whole. */
    private static final class CellLists {
        final int[] patchOfCell;
        final Groups patchCells;

        CellLists(int[] patchOfCell, Groups patchCells) {
            this.patchOfCell = patchOfCell;
            this.patchCells = patchCells;
        }
    }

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
        this.rankOfPatch = rankOfPatch;
        cells = patchOfCell.length;
        rectangles = null;
        Groups patchCells = Groups.by(patchOfCell, rankOfPatch.length);
        lists = new CellLists(patchOfCell, patchCells);
        // A patch with no cells costs its rank nothing.
        int[] ownerIfUsed = new int[rankOfPatch.length];
        Arrays.setAll(ownerIfUsed, patch -> patchCells.size(patch) > 0 ? rankOfPatch[patch] : UNOWNED);
        rankPatches = Groups.by(ownerIfUsed, ranks);
    }

    /** For Ballast's own partitioners, whose rectangles are never empty. It may change at any time. */
    public Partition(int ranks, Rectangles patches, int[] rankOfPatch, PartitionRule rule) {
        this.ranks = ranks;
        this.rankOfPatch = rankOfPatch;
        this.rule = rule;
        cells = patches.cells();
        rectangles = patches;
        rankPatches = Groups.by(rankOfPatch, ranks);
    }

    private CellLists lists() {
        CellLists made = lists;
        if (made == null) {
            made = new CellLists(
                    Objects.requireNonNull(rectangles).patchOfCell(),
                    new Groups(rectangles.members(), rectangles.starts()));
            lists = made;
        }
        return made;
    }

    /** The patches, if they were given as rectangles, for Ballast's own use. This may change at any time. */
    public Optional<Rectangles> rectangles() {
        return Optional.ofNullable(rectangles);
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
        return cells;
    }

    public int patchOf(int cell) {
        return lists().patchOfCell[cell];
    }

    public int rankOf(int cell) {
        int patch = patchOf(cell);
        return patch == UNOWNED ? UNOWNED : rankOfPatch[patch];
    }

    public int rankOfPatch(int patch) {
        return rankOfPatch[patch];
    }

    /** The cells of each patch. */
    public Groups patchCells() {
        return lists().patchCells;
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
