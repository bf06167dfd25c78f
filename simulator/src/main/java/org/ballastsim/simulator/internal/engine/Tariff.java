package org.ballastsim.simulator.internal.engine;

import it.unimi.dsi.fastutil.HashCommon;
import org.ballastsim.simulator.internal.Picoseconds;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.schedule.Traffic;
import org.jspecify.annotations.Nullable;

/** Prices messages on a machine. Equal messages mostly share one cost, which keeps millions of them in the cache. */
final class Tariff {
    private static final int SLOTS = 4096;

    private record Price(Link link, double bytes, MessageCost cost) {}

    private final Machine machine;
    private final @Nullable Price[] recent = new Price[2 * SLOTS];

    Tariff(Machine machine) {
        this.machine = machine;
    }

    // Links are compared as objects, for speed: an equal copy would only be priced again.
    @SuppressWarnings("ReferenceEquality")
    MessageCost of(int from, int to, double bytes) {
        Link link = machine.between(from, to);
        int hash = (int) HashCommon.mix(Double.doubleToRawLongBits(bytes)) & (SLOTS - 1);
        int slot = 2 * hash + (link == machine.node() ? 1 : 0);
        Price price = recent[slot];
        if (price == null || price.bytes != bytes || price.link != link) {
            long wire = Picoseconds.toMove(bytes, link.bandwidth());
            price = new Price(link, bytes, new MessageCost(link.overhead(), wire, link.latency()));
            recent[slot] = price;
        }
        return price.cost;
    }

    /** The library's time, paid on entering an exchange or a collective. */
    long call() {
        return machine.call();
    }

    long packing(Traffic traffic, int rank) {
        return machine.copyTime(traffic.packedBytes(rank));
    }

    long unpacking(Traffic traffic, int rank) {
        return machine.copyTime(traffic.unpackedBytes(rank));
    }
}
