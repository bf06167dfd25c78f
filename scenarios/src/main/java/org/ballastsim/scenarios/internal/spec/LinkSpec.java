package org.ballastsim.scenarios.internal.spec;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.ballastsim.scenarios.internal.document.Overlay;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/** The costs of one link, and those that take their place for messages of some sizes. */
record LinkSpec(
        Setting latency,
        Setting addedLatency,
        Setting bandwidth,
        Setting overhead,
        Setting receiveOverhead,
        Setting eagerLimit,
        List<Tier> tiers) {
    static final String UNLIMITED = "unlimited";
    private static final List<String> COSTS = List.of("latency", "bandwidth", "overhead", "receive_overhead");

    /** The link for messages from one size upwards, and the speeds at which their two ends copy them. */
    record Tier(Setting from, LinkSpec link, Setting sendCopy, Setting receiveCopy) {}

    static void checkKeys(Setting link) {
        link.allowOnly(costsAnd("eager_limit", "by_size"));
        link.find("by_size")
                .ifPresent(tiers -> tiers.items()
                        .forEach(tier ->
                                tier.allowOnly(costsAnd("from", "added_latency", "send_copy", "receive_copy"))));
    }

    private static List<String> costsAnd(String... more) {
        return Stream.concat(COSTS.stream(), Arrays.stream(more)).toList();
    }

    static LinkSpec read(Setting link) {
        List<Tier> tiers = link.find("by_size").stream()
                .flatMap(list -> list.items().stream())
                .map(tier -> new Tier(
                        tier.require("from"),
                        read(Overlay.deep(link.without("by_size"), tier)),
                        tier.getOr("send_copy", UNLIMITED),
                        tier.getOr("receive_copy", UNLIMITED)))
                .toList();
        Setting overhead = link.getOr("overhead", "0");
        return new LinkSpec(
                link.require("latency"),
                link.getOr("added_latency", "0"),
                link.require("bandwidth"),
                overhead,
                link.find("receive_overhead").orElse(overhead),
                link.getOr("eager_limit", UNLIMITED),
                tiers);
    }

    Link evaluate(Scope scope) {
        List<Link.Tier> bySize = new ArrayList<>();
        for (Tier tier : tiers) {
            double from = scope.amount(tier.from, Quantity.SIZE);
            if (!bySize.isEmpty() && from <= bySize.get(bySize.size() - 1).from()) {
                throw tier.from.error("the sizes have to rise from one entry to the next");
            }
            bySize.add(new Link.Tier(
                    from, tier.link.evaluate(scope), speed(tier.sendCopy, scope), speed(tier.receiveCopy, scope)));
        }
        return new Link(
                Picoseconds.of(scope.amount(latency, Quantity.TIME) + scope.amount(addedLatency, Quantity.TIME)),
                speed(bandwidth, scope),
                time(overhead, scope),
                time(receiveOverhead, scope),
                amount(eagerLimit, Quantity.SIZE, scope),
                List.copyOf(bySize));
    }

    /** A time in picoseconds. */
    static long time(Setting value, Scope scope) {
        return Picoseconds.of(scope.amount(value, Quantity.TIME));
    }

    /** A speed in bytes a second, which is infinite if it is unlimited. */
    static double speed(Setting value, Scope scope) {
        double speed = amount(value, Quantity.BANDWIDTH, scope);
        if (speed == 0) {
            throw value.error("at a speed of 0 nothing would ever arrive; for no cost, write " + UNLIMITED);
        }
        return speed;
    }

    private static double amount(Setting value, Quantity quantity, Scope scope) {
        return value.text().strip().equalsIgnoreCase(UNLIMITED)
                ? Double.POSITIVE_INFINITY
                : scope.amount(value, quantity);
    }
}
