package org.ballastsim.patterns.internal.halo;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.ballastsim.simulator.domain.Partition;

/** Finds the ghost cells of one patch after another: the cells of other patches within its reach, each once. */
final class GhostFinder {
    private final Partition partition;
    private final Reach reach;
    private final int[] lastNeededBy;

    GhostFinder(Partition partition, Reach reach) {
        this.partition = partition;
        this.reach = reach;
        lastNeededBy = new int[partition.cells()];
        Arrays.fill(lastNeededBy, Partition.UNOWNED);
    }

    void find(int patch, IntConsumer ghost) {
        reach.around(patch, cell -> {
            int other = partition.patchOf(cell);
            if (other != patch && other != Partition.UNOWNED && lastNeededBy[cell] != patch) {
                lastNeededBy[cell] = patch;
                ghost.accept(cell);
            }
        });
    }
}
