package org.ballastsim.partitioners.internal.tuned;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.internal.balance.RankCounts;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.partition.PartitionRule;

/** What moves between ranks: the starting partition's blocks if some rank has several, or else its wet cells. */
record MovableItems(Partition start, Groups cells, boolean areBlocks) {
    static MovableItems of(Domain domain, Partition start) {
        boolean blocks = RankCounts.mostPatches(start) > 1;
        return new MovableItems(
                start,
                blocks
                        ? start.patchCells()
                        : Groups.singles(Arrays.stream(domain.wetCells())
                                .filter(cell -> start.patchOf(cell) != Partition.UNOWNED)
                                .toArray()),
                blocks);
    }

    int[] itemOfCell() {
        int[] items = new int[start.cells()];
        Arrays.fill(items, Partition.UNOWNED);
        for (int item = 0; item < cells.count(); item++) {
            for (int position = cells.start(item); position < cells.end(item); position++) {
                items[cells.member(position)] = item;
            }
        }
        return items;
    }

    /** Each item's rank at the start. */
    int[] owners() {
        return IntStream.range(0, cells.count())
                .map(item -> areBlocks ? start.rankOfPatch(item) : start.rankOf(cells.member(item)))
                .toArray();
    }

    /** Blocks keep their model's halo, though they are no longer dealt by any of its rules. */
    Partition partition(int[] rankOf) {
        if (!areBlocks) {
            return Partition.byCell(
                    start.ranks(),
                    Arrays.stream(itemOfCell())
                            .map(item -> item < 0 ? item : rankOf[item])
                            .toArray());
        }
        return new Partition(
                start.ranks(),
                itemOfCell(),
                rankOf.clone(),
                start.rule() instanceof PartitionRule.WithHalo model ? haloOnly(model) : PartitionRule.NONE);
    }

    @SuppressWarnings("UnnecessaryMethodReference") // The model itself would claim to have dealt the blocks.
    private static PartitionRule.WithHalo haloOnly(PartitionRule.WithHalo model) {
        return model::ghosts;
    }
}
