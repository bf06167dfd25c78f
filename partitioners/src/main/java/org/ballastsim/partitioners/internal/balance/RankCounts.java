package org.ballastsim.partitioners.internal.balance;

import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Partition;

/** Counts what each rank of a partition holds. */
public final class RankCounts {
    private RankCounts() {}

    public static double[] cells(Partition partition) {
        return partition.sumByRank(partition
                .rectangles()
                .map(patches -> IntStream.range(0, patches.count()).map(patches::size))
                .orElseGet(
                        () -> IntStream.range(0, partition.patchCells().count()).map(partition.patchCells()::size))
                .asDoubleStream()
                .toArray());
    }

    /** The most patches that any rank has. */
    public static int mostPatches(Partition partition) {
        return IntStream.range(0, partition.ranks())
                .map(partition.rankPatches()::size)
                .max()
                .orElseThrow();
    }

    /** The number of ranks that own no cell. */
    public static long emptyRanks(Partition partition) {
        return IntStream.range(0, partition.ranks())
                .filter(rank -> partition.rankPatches().size(rank) == 0)
                .count();
    }
}
