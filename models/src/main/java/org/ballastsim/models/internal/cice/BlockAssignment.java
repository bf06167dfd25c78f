package org.ballastsim.models.internal.cice;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.stream.IntStream;

/** Records which rank each block is given to, and in which order, which decides the thread that works on it. */
final class BlockAssignment {
    final Blocks blocks;
    final int ranks;
    private final int[] work;
    private final IntArrayList dealt = new IntArrayList();
    private final IntArrayList owners = new IntArrayList();

    BlockAssignment(Blocks blocks, int[] work, int ranks) {
        this.blocks = blocks;
        this.work = work;
        this.ranks = ranks;
    }

    int work(int block) {
        return work[block];
    }

    /** Keeps, in their order, the blocks that CICE does not eliminate as land. */
    int[] active(IntStream order) {
        return order.filter(block -> work[block] > 0).toArray();
    }

    int[] active() {
        return active(IntStream.range(0, work.length));
    }

    void give(int block, int rank) {
        dealt.add(block);
        owners.add(rank);
    }

    /** A patch is a block, and patches are numbered as they were dealt. */
    int[] blockOfPatch() {
        return dealt.toIntArray();
    }

    int[] rankOfPatch() {
        return owners.toIntArray();
    }
}
