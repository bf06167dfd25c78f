package org.ballastsim.simulator.internal.machine;

import java.util.List;
import java.util.stream.Stream;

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

    /** The values for messages of at least so many bytes. */
    public record Tier(double from, Link link) {}

    public Link(long latency, double bandwidth, long overhead) {
        this(latency, bandwidth, overhead, overhead, Double.POSITIVE_INFINITY, List.of());
    }

    public Link forSize(double bytes) {
        Link link = this;
        for (Tier tier : bySize) {
            link = bytes >= tier.from() ? tier.link() : link;
        }
        return link;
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
                bySize.stream()
                        .map(tier -> new Tier(tier.from(), tier.link().without(cost)))
                        .toList());
    }

    /** The three things that a message pays for. */
    public enum Cost {
        LATENCY,
        BANDWIDTH,
        OVERHEAD
    }
}
