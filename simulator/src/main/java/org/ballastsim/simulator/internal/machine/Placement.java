package org.ballastsim.simulator.internal.machine;

import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Groups;

/** Which node each rank is on. The ranks always take the fewest nodes that hold them. */
public final class Placement {
    private final int ranksPerNode;

    /** Each rank's node. Empty if the ranks fill the nodes in order. */
    private final int[] nodes;

    private Placement(int ranksPerNode, int[] nodes) {
        this.ranksPerNode = ranksPerNode;
        this.nodes = nodes;
    }

    public static Placement inOrder(int ranksPerNode) {
        return new Placement(ranksPerNode, new int[0]);
    }

    /** It keeps the array, which has each rank's node. */
    public static Placement of(int ranksPerNode, int[] nodes) {
        return IntStream.range(0, nodes.length).allMatch(rank -> nodes[rank] == rank / ranksPerNode)
                ? inOrder(ranksPerNode)
                : new Placement(ranksPerNode, nodes);
    }

    /** The most ranks that a node holds. */
    public int ranksPerNode() {
        return ranksPerNode;
    }

    public int nodeOf(int rank) {
        return nodes.length == 0 ? rank / ranksPerNode : nodes[rank];
    }

    public boolean onOneNode(int from, int to) {
        // Most pairs are told apart without the two divisions.
        return (nodes.length > 0 || Math.abs(from - to) < ranksPerNode) && nodeOf(from) == nodeOf(to);
    }

    public int nodesFor(int ranks) {
        return (ranks - 1) / ranksPerNode + 1;
    }

    /** The ranks of each node. */
    public Groups byNode(int ranks) {
        return Groups.by(IntStream.range(0, ranks).map(this::nodeOf).toArray(), nodesFor(ranks));
    }
}
