package org.ballastsim.patterns.internal.halo;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntConsumer;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Mesh;
import org.ballastsim.simulator.domain.Partition;

/** The cells within so many hops of a patch. As on a grid, the way may lead over cells that nobody owns. */
final class MeshReach implements Reach {
    private final Mesh mesh;
    private final Partition partition;
    private final int width;
    private final boolean[] seen;
    private final IntArrayList queue = new IntArrayList();

    MeshReach(Mesh mesh, Partition partition, int width) {
        this.mesh = mesh;
        this.partition = partition;
        this.width = width;
        seen = new boolean[mesh.cells()];
    }

    @Override
    public void around(int patch, IntConsumer visitor) {
        Groups cells = partition.patchCells();
        for (int position = cells.start(patch); position < cells.end(patch); position++) {
            enqueue(cells.member(position));
        }
        int head = 0;
        for (int hop = 0; hop < width && head < queue.size(); hop++) {
            for (int end = queue.size(); head < end; head++) {
                int cell = queue.getInt(head);
                for (int link = 0; link < mesh.degree(cell); link++) {
                    enqueue(mesh.neighbour(cell, link));
                }
            }
        }
        for (int n = 0; n < queue.size(); n++) {
            seen[queue.getInt(n)] = false;
            visitor.accept(queue.getInt(n));
        }
        queue.clear();
    }

    private void enqueue(int cell) {
        if (!seen[cell]) {
            seen[cell] = true;
            queue.add(cell);
        }
    }
}
