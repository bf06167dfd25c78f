package org.ballastsim.simulator.internal.machine;

import java.util.function.ToLongFunction;
import org.ballastsim.simulator.internal.replay.Handshakes;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/**
 * Nodes of equal size, and the ranks on them.
 *
 * @param placement the node of each rank
 * @param network the link between ranks on different nodes
 * @param node the link between ranks on the same node
 * @param call the library's time for each exchange or collective
 * @param copy the speed of packing and unpacking, which may be infinite
 * @param wiring what lies between the nodes
 * @param noise what disturbs a run
 */
public record Machine(Placement placement, Link network, Link node, long call, double copy, Wiring wiring, Noise noise)
        implements Handshakes {
    /** A machine on which communication takes no time. */
    public static final Machine FREE = new Machine(1, Link.FREE, Link.FREE, 0, Double.POSITIVE_INFINITY);

    /**
     * What a message between nodes meets, besides its link.
     *
     * @param fabric gives its hops
     * @param hopLatency what each hop adds to its latency
     * @param injection the speed of the one link out of its node; infinite if ranks do not share one
     */
    public record Wiring(Fabric fabric, long hopLatency, double injection) {
        public static final Wiring PLAIN = new Wiring(Fabric.FLAT, 0, Double.POSITIVE_INFINITY);
    }

    public Machine(int ranksPerNode, Link network, Link node, long call, double copy) {
        this(Placement.inOrder(ranksPerNode), network, node, call, copy, Wiring.PLAIN, Noise.NONE);
    }

    public int ranksPerNode() {
        return placement.ranksPerNode();
    }

    public boolean onOneNode(int from, int to) {
        return placement.onOneNode(from, to);
    }

    public int nodeOf(int rank) {
        return placement.nodeOf(rank);
    }

    /** The hops between two ranks, which are 0 within a node and on a machine with no topology. */
    public int hops(int from, int to) {
        return wiring.fabric() instanceof Fabric.Flat ? 0 : wiring.fabric().hops(nodeOf(from), nodeOf(to));
    }

    public long copyTime(double bytes) {
        return Picoseconds.toMove(bytes, copy);
    }

    public boolean sharesLinks() {
        return wiring.injection() < Double.POSITIVE_INFINITY;
    }

    @Override
    public boolean anyHandshakes() {
        return Math.min(network.eagerLimit(), node.eagerLimit()) < Double.POSITIVE_INFINITY;
    }

    @Override
    public boolean needsHandshake(int from, int to, double bytes) {
        return bytes > (onOneNode(from, to) ? node : network).eagerLimit();
    }

    /** The least that any message pays, such as its latency. */
    public long least(ToLongFunction<Link> cost) {
        return Math.min(network.least(cost), node.least(cost));
    }

    public Machine withSeed(long seed) {
        return new Machine(placement, network, node, call, copy, wiring, noise.withSeed(seed));
    }

    public Machine withoutNoise() {
        return new Machine(placement, network, node, call, copy, wiring, Noise.NONE);
    }

    /** The same machine with communication that takes no time. Its noise disturbs work as before. */
    public Machine withFreeCommunication() {
        return new Machine(
                placement, Link.FREE, Link.FREE, 0, Double.POSITIVE_INFINITY, Wiring.PLAIN, noise.withoutBackground());
    }

    /** Hops count as latency, injection as bandwidth, and the call as overhead. */
    public Machine without(Link.Cost cost) {
        var rewired = new Wiring(
                wiring.fabric(),
                cost == Link.Cost.LATENCY ? 0 : wiring.hopLatency(),
                cost == Link.Cost.BANDWIDTH ? Double.POSITIVE_INFINITY : wiring.injection());
        return new Machine(
                placement,
                network.without(cost),
                node.without(cost),
                cost == Link.Cost.OVERHEAD ? 0 : call,
                copy,
                rewired,
                noise);
    }
}
