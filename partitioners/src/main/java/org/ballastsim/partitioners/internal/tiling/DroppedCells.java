package org.ballastsim.partitioners.internal.tiling;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.partition.Rectangles;

/** Finds the wet cells that a partition leaves to no rank. */
public final class DroppedCells {
    private DroppedCells() {}

    public static int count(Partition partition, Domain domain) {
        if (partition.rectangles().isEmpty()) {
            return (int) IntStream.range(0, domain.cells())
                    .filter(cell -> isDropped(cell, partition, domain))
                    .count();
        }
        Rectangles patches = partition.rectangles().get();
        var grid = (Grid) domain.topology();
        var table = new WetCellTable(domain, grid);
        return table.count(0, grid.size(0), 0, grid.size(1))
                - IntStream.range(0, patches.count())
                        .map(patch -> table.count(
                                patches.start(patch, 0),
                                patches.end(patch, 0),
                                patches.start(patch, 1),
                                patches.end(patch, 1)))
                        .sum();
    }

    /** The first of them, if there are any. */
    public static OptionalInt first(Partition partition, Domain domain) {
        return count(partition, domain) == 0
                ? OptionalInt.empty()
                : IntStream.range(0, domain.cells())
                        .filter(cell -> isDropped(cell, partition, domain))
                        .findFirst();
    }

    private static boolean isDropped(int cell, Partition partition, Domain domain) {
        return partition.patchOf(cell) == Partition.UNOWNED && domain.isWet(cell);
    }
}
