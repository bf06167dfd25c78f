package org.ballastsim.simulator.internal.engine;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.replay.RankRanges;
import org.ballastsim.simulator.internal.schedule.Exchange;

/**
 * An exchange on a machine with no handshakes, for posts that find every wire free. Each message then arrives a fixed
 * time after its sender entered. So a post costs nothing for each message, and an await reads its arrays in order.
 */
final class FreeWireExchange {
    /** A rank with more messages than this takes the general way, whose sort is not quadratic. */
    private static final int MOST_RECEIVED = 32;

    private final Groups ranges;
    private final long[] entered;
    private final long[] posting;
    private final long[] onTheWire;
    private final long[] unpacking;

    /** Each message's sender, delay and cost, by receiver and in the order of the last await. */
    private final int[] senders;

    private final long[] delays;
    private final MessageCost[] prices;

    static boolean suits(Exchange exchange, CostModel costs) {
        return costs.isPlain()
                && IntStream.range(0, exchange.ranks())
                        .allMatch(rank -> exchange.sources().size(rank) <= MOST_RECEIVED);
    }

    FreeWireExchange(Exchange exchange, CostModel costs) {
        int ranks = exchange.ranks();
        int messages = exchange.firstSent(ranks);
        Heap.require(16.0 * messages + 32.0 * ranks, () -> "an exchange of " + Wording.count(messages, "message"));
        ranges = exchange.sources();
        entered = new long[ranks];
        posting = new long[ranks];
        onTheWire = new long[ranks];
        unpacking = new long[ranks];
        senders = new int[messages];
        delays = new long[messages];
        prices = new MessageCost[messages];
        int[] next = exchange.firstReceived();
        for (int rank = 0; rank < ranks; rank++) {
            var clock = new Clock(Math.addExact(costs.call(), costs.packing(exchange, rank)));
            for (int n = 0; n < exchange.sends(rank); n++) {
                int to = exchange.destination(rank, n);
                int position = next[to]++;
                senders[position] = rank;
                prices[position] = costs.of(rank, to, exchange.bytes(rank, n));
                delays[position] = clock.send(prices[position]);
            }
            posting[rank] = clock.now();
            onTheWire[rank] = clock.wireFree();
            unpacking[rank] = costs.unpacking(exchange, rank);
        }
    }

    static boolean areFree(long[] now, long[] wireFree) {
        var busy = new AtomicBoolean();
        RankRanges.forEach(now.length, (from, to) -> {
            long signs = 0;
            for (int rank = from; rank < to; rank++) {
                signs |= now[rank] - wireFree[rank];
            }
            if (signs < 0) {
                busy.set(true);
            }
        });
        return !busy.get();
    }

    void post(long[] now, long[] wireFree, int from, int to) {
        for (int rank = from; rank < to; rank++) {
            entered[rank] = now[rank];
            wireFree[rank] = Math.addExact(now[rank], onTheWire[rank]);
            now[rank] = Math.addExact(now[rank], posting[rank]);
        }
    }

    void await(long[] now, int from, int to) {
        for (int rank = from; rank < to; rank++) {
            long done = receiveIfSorted(ranges.start(rank), ranges.end(rank), now[rank]);
            if (done < 0) {
                sort(ranges.start(rank), ranges.end(rank));
                done = receiveIfSorted(ranges.start(rank), ranges.end(rank), now[rank]);
            }
            now[rank] = Math.addExact(done, unpacking[rank]);
        }
    }

    private long firstByte(int position) {
        return Math.addExact(entered[senders[position]], delays[position]);
    }

    /** Gives the time at which the last message has been taken, or -1 if they are not in order of their first bytes. */
    private long receiveIfSorted(int from, int to, long start) {
        var clock = new Clock(start);
        long previous = -1;
        for (int position = from; position < to; position++) {
            long firstByte = firstByte(position);
            if (firstByte <= previous && precedes(position, position - 1)) {
                return -1;
            }
            previous = firstByte;
            clock.receive(firstByte, prices[position]);
        }
        return clock.now();
    }

    /** On a tie, the lower sender comes first. Two messages of one sender to one rank cost the same. */
    private boolean precedes(int a, int b) {
        return firstByte(a) < firstByte(b) || (firstByte(a) == firstByte(b) && senders[a] < senders[b]);
    }

    private void sort(int from, int to) {
        for (int position = from + 1; position < to; position++) {
            for (int at = position; at > from && precedes(at, at - 1); at--) {
                IntArrays.swap(senders, at, at - 1);
                LongArrays.swap(delays, at, at - 1);
                ObjectArrays.swap(prices, at, at - 1);
            }
        }
    }
}
