package org.ballastsim.simulator.internal.machine;

import org.ballastsim.simulator.internal.Picoseconds;

/**
 * Nodes of equal size, which ranks fill in order.
 *
 * @param ranksPerNode the size of a node
 * @param network the link between ranks on different nodes
 * @param node the link between ranks on the same node
 * @param call the library's time for each exchange or collective
 * @param copy the speed of packing and unpacking, which may be infinite
 */
public record Machine(int ranksPerNode, Link network, Link node, long call, double copy) {
    /** A machine on which communication takes no time. */
    public static final Machine FREE = new Machine(1, Link.FREE, Link.FREE, 0, Double.POSITIVE_INFINITY);

    public Link between(int from, int to) {
        // Most pairs are told apart without the two divisions.
        return Math.abs(from - to) < ranksPerNode && from / ranksPerNode == to / ranksPerNode ? node : network;
    }

    public long copyTime(double bytes) {
        return copy == Double.POSITIVE_INFINITY ? 0 : Picoseconds.toMove(bytes, copy);
    }
}
