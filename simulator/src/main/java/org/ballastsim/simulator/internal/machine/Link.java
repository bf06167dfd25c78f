package org.ballastsim.simulator.internal.machine;

import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/**
 * The way between two ranks.
 *
 * @param latency L, the time that a byte is under way
 * @param bandwidth B, which may be infinite
 * @param overhead o, the sender's processor time for a message
 * @param receiveOverhead the receiver's
 * @param eagerLimit the size of the largest message that can leave before its receiver has come
 * @param bySize other values for larger messages, in rising order of size
 */
public record Link(
        long latency, double bandwidth, long overhead, long receiveOverhead, double eagerLimit, List<Tier> bySize) {
    public static final Link FREE = new Link(0, Double.POSITIVE_INFINITY, 0);

    /**
     * The link for messages of at least so many bytes. The sender's and the receiver's processors each copy such a
     * message at a speed of their own, on top of their overheads.
     */
    public record Tier(double from, Link link, double sendCopy, double receiveCopy) {
        public Tier(double from, Link link) {
            this(from, link, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
        }

        private Link at(double bytes) {
            return new Link(
                    link.latency,
                    link.bandwidth,
                    Math.addExact(link.overhead, Picoseconds.toMove(bytes, sendCopy)),
                    Math.addExact(link.receiveOverhead, Picoseconds.toMove(bytes, receiveCopy)),
                    link.eagerLimit,
                    List.of());
        }

        private Tier without(Cost cost) {
            return cost == Cost.BANDWIDTH
                    ? new Tier(from, link.without(cost))
                    : new Tier(from, link.without(cost), sendCopy, receiveCopy);
        }
    }

    public Link(long latency, double bandwidth, long overhead) {
        this(latency, bandwidth, overhead, overhead, Double.POSITIVE_INFINITY, List.of());
    }

    public Link forSize(double bytes) {
        for (int n = bySize.size() - 1; n >= 0; n--) {
            if (bytes >= bySize.get(n).from()) {
                return bySize.get(n).at(bytes);
            }
        }
        return this;
    }

    /** This link and its tiers. */
    public Stream<Link> atAllSizes() {
        return Stream.concat(Stream.of(this), bySize.stream().map(Tier::link));
    }

    /** The link with none of one kind of cost, at any size. */
    public Link without(Cost cost) {
        return new Link(
                cost == Cost.LATENCY ? 0 : latency,
                cost == Cost.BANDWIDTH ? Double.POSITIVE_INFINITY : bandwidth,
                cost == Cost.OVERHEAD ? 0 : overhead,
                cost == Cost.OVERHEAD ? 0 : receiveOverhead,
                eagerLimit,
                bySize.stream().map(tier -> tier.without(cost)).toList());
    }

    /** The three things that a message pays for. */
    public enum Cost {
        LATENCY,
        BANDWIDTH,
        OVERHEAD
    }

    /** The least that a message of any size pays, such as its overhead. */
    public long least(ToLongFunction<Link> cost) {
        return atAllSizes().mapToLong(cost).min().orElseThrow();
    }
}
