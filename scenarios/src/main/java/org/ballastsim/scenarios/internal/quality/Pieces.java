package org.ballastsim.scenarios.internal.quality;

import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Topology;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;

/** Counts the connected pieces of each rank's cells. */
final class Pieces {
    private Pieces() {}

    /**
     * Counts each rank's pieces. A JGraphT graph of millions of cells would not fit in memory, so the cells of each
     * patch are first joined in a flat array, and the graph has only what that leaves.
     */
    static double[] byRank(Topology topology, Partition partition) {
        int[] parent = IntStream.range(0, topology.cells()).toArray();
        topology.forEachLink((a, b, weight) -> {
            if (partition.patchOf(a) == partition.patchOf(b) && partition.patchOf(a) != Partition.UNOWNED) {
                int one = root(parent, a);
                int other = root(parent, b);
                parent[Math.max(one, other)] = Math.min(one, other);
            }
        });
        Graph<Integer, DefaultEdge> parts = new SimpleGraph<>(DefaultEdge.class);
        IntStream.range(0, parent.length)
                .filter(cell -> parent[cell] == cell && partition.patchOf(cell) != Partition.UNOWNED)
                .forEach(parts::addVertex);
        topology.forEachLink((a, b, weight) -> {
            if (partition.patchOf(a) != partition.patchOf(b) && partition.rankOf(a) == partition.rankOf(b)) {
                parts.addEdge(root(parent, a), root(parent, b));
            }
        });
        double[] pieces = new double[partition.ranks()];
        new ConnectivityInspector<>(parts)
                .connectedSets()
                .forEach(piece -> pieces[partition.rankOf(piece.iterator().next())]++);
        return pieces;
    }

    private static int root(int[] parent, int cell) {
        int root = cell;
        while (parent[root] != root) {
            parent[root] = parent[parent[root]];
            root = parent[root];
        }
        return root;
    }
}
