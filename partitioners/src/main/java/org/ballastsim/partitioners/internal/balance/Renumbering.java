package org.ballastsim.partitioners.internal.balance;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Partition;

/** Numbers a new partition's ranks so that most cells stay where they are. */
public final class Renumbering {
    private Renumbering() {}

    /** The largest overlaps are matched first, which keeps at least half of what the best matching would. */
    public static Partition after(Partition old, Partition next) {
        var overlaps = new Long2IntOpenHashMap();
        int staying = 0;
        for (int cell = 0; cell < old.cells(); cell++) {
            if (Math.min(old.rankOf(cell), next.rankOf(cell)) != Partition.UNOWNED) {
                overlaps.addTo((long) next.rankOf(cell) << Integer.SIZE | old.rankOf(cell), 1);
                staying += old.rankOf(cell) == next.rankOf(cell) ? 1 : 0;
            }
        }
        int[] numbers = new int[next.ranks()];
        Arrays.fill(numbers, -1);
        var taken = new BitSet();
        for (long pair : overlaps.keySet()
                .longStream()
                .sorted()
                .boxed()
                .sorted(Comparator.comparingInt(each -> -overlaps.get((long) each)))
                .toList()) {
            if (numbers[(int) (pair >> Integer.SIZE)] < 0 && !taken.get((int) pair)) {
                numbers[(int) (pair >> Integer.SIZE)] = (int) pair;
                taken.set((int) pair);
                staying -= overlaps.get(pair);
            }
        }
        for (int rank = 0, spare = -1; rank < numbers.length; rank++) {
            if (numbers[rank] < 0) {
                spare = taken.nextClearBit(spare + 1);
                numbers[rank] = spare;
            }
        }
        return staying >= 0
                ? next
                : new Partition(
                        next.ranks(),
                        IntStream.range(0, next.cells()).map(next::patchOf).toArray(),
                        IntStream.range(0, next.patchCells().count())
                                .map(patch -> numbers[next.rankOfPatch(patch)])
                                .toArray(),
                        next.rule());
    }
}
