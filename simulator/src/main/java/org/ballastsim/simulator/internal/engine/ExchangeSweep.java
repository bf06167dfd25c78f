package org.ballastsim.simulator.internal.engine;

import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.replay.RankRanges;
import org.ballastsim.simulator.internal.schedule.Exchange;

/** One exchange, priced once, and posted or awaited by all ranks in turn. These two loops set the speed of a sweep. */
final class ExchangeSweep {
    private final Exchange exchange;
    private final CostModel costs;
    private final Inbox inbox;

    private final int[] queues;
    private final long[] beforeSending;
    private final long[] afterReceiving;

    /** When each rank's last message that needed a handshake had left. Empty on a machine with no handshakes. */
    private final long[] handedOver;

    ExchangeSweep(Exchange exchange, CostModel costs) {
        this.exchange = exchange;
        this.costs = costs;
        int ranks = exchange.ranks();
        int messages = exchange.firstSent(ranks);
        Heap.require(16.0 * messages + 24.0 * ranks, () -> "an exchange of " + Wording.count(messages, "message"));
        inbox = new Inbox(messages);

        queues = new int[messages];
        beforeSending = new long[ranks];
        afterReceiving = new long[ranks];
        handedOver = new long[costs.isPlain() ? 0 : ranks];
        int[] next = exchange.firstReceived();
        for (int rank = 0; rank < ranks; rank++) {
            beforeSending[rank] = Math.addExact(costs.call(), costs.packing(exchange, rank));
            afterReceiving[rank] = costs.unpacking(exchange, rank);
            for (int n = 0; n < exchange.sends(rank); n++) {
                int message = exchange.firstSent(rank) + n;
                int to = exchange.destination(rank, n);
                inbox.setCost(message, costs.of(rank, to, exchange.bytes(rank, n)));
                queues[next[to]++] = message;
            }
        }
    }

    /** Copies {@code now} to {@code entry} first. {@code serial} counts the posts and rounds of the run. */
    void post(long[] entry, long[] now, long[] wireFree, long serial) {

        if (costs.isPlain()) {
            RankRanges.forEach(now.length, (from, to) -> {
                System.arraycopy(now, from, entry, from, to - from);
                post(now, wireFree, from, to);
            });
            return;
        }
        // A handshake looks at when its receiver entered, so all those times are needed first.
        RankRanges.forEach(now.length, (from, to) -> System.arraycopy(now, from, entry, from, to - from));
        var senders = new SenderClocks(costs, now, wireFree, handedOver, entry, serial);
        RankRanges.forEach(now.length, (from, to) -> post(senders, from, to));
    }

    private void post(SenderClocks senders, int from, int to) {
        for (int rank = from; rank < to; rank++) {
            senders.now[rank] = Math.addExact(senders.now[rank], beforeSending[rank]);
            for (int n = 0; n < exchange.sends(rank); n++) {
                senders.send(inbox, exchange.firstSent(rank) + n, rank, exchange.destination(rank, n));
            }
        }
    }

    private void post(long[] now, long[] wireFree, int from, int to) {
        for (int rank = from; rank < to; rank++) {
            var clock = new Clock(now[rank], wireFree[rank]);
            clock.spend(beforeSending[rank]);
            int end = exchange.firstSent(rank + 1);
            for (int message = exchange.firstSent(rank); message < end; message++) {
                inbox.send(message, clock);
            }
            now[rank] = clock.now();
            wireFree[rank] = clock.wireFree();
        }
    }

    void await(long[] now, int from, int to) {
        Groups sources = exchange.sources();
        for (int rank = from; rank < to; rank++) {
            var clock = new Clock(inbox.receive(queues, sources.start(rank), sources.end(rank), now[rank]));
            if (handedOver.length > 0) {
                clock.seeOff(handedOver[rank]);
            }
            clock.spend(afterReceiving[rank]);
            now[rank] = clock.now();
        }
    }
}
