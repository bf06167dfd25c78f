package org.ballastsim.simulator.internal.engine;

import it.unimi.dsi.fastutil.HashCommon;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.machine.MessageCost;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.internal.schedule.Traffic;
import org.jspecify.annotations.Nullable;

/** Prices work and messages on a machine. Equal messages mostly share one cost, which keeps millions in the cache. */
final class CostModel {
    private static final int SLOTS = 8192;
    private static final int WITHIN_NODE = -1;

    private record Price(int hops, double bytes, MessageCost cost) {}

    private final Machine machine;
    private final boolean copies;
    private final @Nullable Price[] recent = new Price[SLOTS];

    CostModel(Machine machine) {
        this.machine = machine;
        copies = machine.copy() < Double.POSITIVE_INFINITY;
    }

    MessageCost of(int from, int to, double bytes) {
        int hops = machine.onOneNode(from, to) ? WITHIN_NODE : machine.hops(from, to);
        int slot = ((int) HashCommon.mix(Double.doubleToRawLongBits(bytes)) + hops) & (SLOTS - 1);
        Price price = recent[slot];
        if (price == null || price.bytes != bytes || price.hops != hops) {
            price = new Price(hops, bytes, price(hops, bytes, machine.needsHandshake(from, to, bytes)));
            recent[slot] = price;
        }
        return price.cost;
    }

    private MessageCost price(int hops, double bytes, boolean handshake) {
        boolean leavesNode = hops != WITHIN_NODE;
        Link link = (leavesNode ? machine.network() : machine.node()).forSize(bytes);
        long injection = leavesNode ? Picoseconds.toMove(bytes, machine.wiring().injection()) : 0;
        return new MessageCost(
                link.overhead(),
                link.receiveOverhead(),
                Math.max(injection, Picoseconds.toMove(bytes, link.bandwidth())),
                Math.addExact(
                        link.latency(), Math.multiplyExact(machine.wiring().hopLatency(), Math.max(0, hops))),
                handshake,
                leavesNode,
                injection);
    }

    /** Whether every message leaves as soon as its sender's wire is free, and takes just its latency. */
    boolean isPlain() {
        return !machine.anyHandshakes() && machine.noise().background() == 0;
    }

    /** The time before which a message cannot leave, given when its receiver entered. */
    static long clearance(MessageCost cost, long receiverEntry) {
        return cost.handshake() ? Math.addExact(receiverEntry, cost.latency()) : 0;
    }

    /** What other jobs add to a message's latency. {@code serial} counts the posts and rounds of the run. */
    long delay(MessageCost cost, int from, int to, long serial) {
        return cost.leavesNode() && machine.noise().background() > 0
                ? machine.noise().delay(from, to, serial)
                : 0;
    }

    boolean disturbsWork() {
        return machine.noise().disturbsWork();
    }

    /** {@code serial} counts the work steps of the run. */
    long work(Step.Work work, int rank, long start, long serial) {
        return disturbsWork()
                ? machine.noise().work(work.picoseconds(rank), start, rank, machine.nodeOf(rank), serial)
                : work.picoseconds(rank);
    }

    /** The library's time, paid on entering an exchange or a collective. */
    long call() {
        return machine.call();
    }

    long packing(Traffic traffic, int rank) {
        return copies ? machine.copyTime(traffic.packedBytes(rank)) : 0;
    }

    long unpacking(Traffic traffic, int rank) {
        return copies ? machine.copyTime(traffic.unpackedBytes(rank)) : 0;
    }
}
