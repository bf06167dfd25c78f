package org.ballastsim.partitioners.internal.balance;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Partition;

/** Counts what each rank of a partition holds. */
public final class RankCounts {
    private RankCounts() {}

    public static double[] cells(Partition partition) {
        double[] byPatch = new double[partition.patchCells().count()];
        Arrays.setAll(byPatch, partition.patchCells()::size);
        return partition.sumByRank(byPatch);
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
        return Arrays.stream(cells(partition)).filter(count -> count == 0).count();
    }
}
