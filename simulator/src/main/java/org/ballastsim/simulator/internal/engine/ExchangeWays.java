package org.ballastsim.simulator.internal.engine;

import java.util.Objects;
import org.ballastsim.simulator.internal.replay.RankRanges;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.jspecify.annotations.Nullable;

/**
 * Takes each post of one exchange, and its await, the quickest way that holds for it.
 */
final class ExchangeWays {
    private final Exchange exchange;
    private final CostModel costs;
    private final @Nullable FreeWireExchange quick;
    private @Nullable ExchangeSweep general;
    private boolean open;
    private boolean openedQuickly;

    ExchangeWays(Exchange exchange, CostModel costs) {
        this.exchange = exchange;
        this.costs = costs;
        quick = FreeWireExchange.of(exchange, costs).orElse(null);
    }

    boolean isOpen() {
        return open;
    }

    /** Copies {@code now} to {@code entry} first. {@code serial} counts the posts and rounds of the run. */
    void post(long[] entry, long[] now, long[] wireFree, long serial) {
        open = true;
        openedQuickly = quick != null && FreeWireExchange.areFree(now, wireFree);
        if (openedQuickly) {
            FreeWireExchange way = Objects.requireNonNull(quick);
            RankRanges.forEach(now.length, (from, to) -> {
                System.arraycopy(now, from, entry, from, to - from);
                way.post(now, wireFree, from, to);
            });
        } else {
            general = general == null ? new ExchangeSweep(exchange, costs) : general;
            general.post(entry, now, wireFree, serial);
        }
    }

    /** Copies {@code now} to {@code entry} first. */
    void await(long[] entry, long[] now) {
        open = false;
        RankRanges.forEach(now.length, (from, to) -> {
            System.arraycopy(now, from, entry, from, to - from);
            if (openedQuickly) {
                Objects.requireNonNull(quick).await(now, from, to);
            } else {
                Objects.requireNonNull(general).await(now, from, to);
            }
        });
    }
}
