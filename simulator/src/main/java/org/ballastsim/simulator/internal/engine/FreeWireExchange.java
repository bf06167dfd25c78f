package org.ballastsim.simulator.internal.engine;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.machine.MessageCost;
import org.ballastsim.simulator.internal.replay.RankRanges;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/**
 * An exchange on a machine with no handshakes, for posts that find every wire free. Each message then arrives a fixed
 * time after its sender entered. So a post costs nothing for each message, and an await reads its arrays in order.
 * Those times are kept as ints, to spare the memory and the cache, so it is for posts of up to two milliseconds.
 */
final class FreeWireExchange {
    /** A rank with more messages than this takes the general way, whose sort is not quadratic. */
    private static final int MOST_RECEIVED = 32;

    private static final long TWO_INTS = 1L << Integer.SIZE;

    private final Groups ranges;
    private final long[] entered;
    private final int[] posting;
    private final int[] onTheWire;

    /** The time that each rank takes over its await if all its messages are there already. */
    private final int[] taking;

    /** Each message's sender, delay and cost, by receiver and in the order of the last await. */
    private final int[] senders;

    private final int[] delays;
    private final MessageCost[] prices;

    /** In that order, the least time from each message's first byte to the end of its receiver's await. */
    private final int[] tails;

    /** Empty if the exchange or the machine does not suit this way. */
    static Optional<FreeWireExchange> of(Exchange exchange, CostModel costs) {
        if (!costs.isPlain()
                || IntStream.range(0, exchange.ranks())
                        .anyMatch(rank -> exchange.sources().size(rank) > MOST_RECEIVED)) {
            return Optional.empty();
        }
        try {
            return Optional.of(new FreeWireExchange(exchange, costs));
        } catch (ArithmeticException tooLongForAnInt) {
            return Optional.empty();
        }
    }

    private FreeWireExchange(Exchange exchange, CostModel costs) {
        int ranks = exchange.ranks();
        int messages = exchange.firstSent(ranks);
        Heap.require(16.0 * messages + 20.0 * ranks, () -> "an exchange of " + Wording.count(messages, "message"));
        ranges = exchange.sources();
        entered = new long[ranks];
        posting = new int[ranks];
        onTheWire = new int[ranks];
        taking = new int[ranks];
        senders = new int[messages];
        delays = new int[messages];
        prices = new MessageCost[messages];
        tails = new int[messages];
        int[] next = exchange.firstReceived();
        for (int rank = 0; rank < ranks; rank++) {
            var clock = new Clock(Math.addExact(costs.call(), costs.packing(exchange, rank)));
            for (int n = 0; n < exchange.sends(rank); n++) {
                int to = exchange.destination(rank, n);
                int position = next[to]++;
                senders[position] = rank;
                prices[position] = costs.of(rank, to, exchange.bytes(rank, n));
                delays[position] = Math.toIntExact(clock.send(prices[position]));
            }
            posting[rank] = Math.toIntExact(clock.now());
            onTheWire[rank] = Math.toIntExact(clock.wireFree());
        }
        for (int rank = 0; rank < ranks; rank++) {
            long busy = costs.unpacking(exchange, rank);
            long streaming = 0;
            for (int position = ranges.start(rank); position < ranges.end(rank); position++) {
                busy = Math.addExact(busy, prices[position].receiveOverhead());
                streaming = Math.addExact(streaming, prices[position].wire());
            }
            // No tail is longer than the two together, in any order.
            taking[rank] = Math.toIntExact(busy + streaming) - (int) streaming;
            findTails(rank);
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
            // The room that is checked for here lets an await add two ints with no check.
            entered[rank] = Math.addExact(now[rank], TWO_INTS) - TWO_INTS;
            wireFree[rank] = Math.addExact(now[rank], onTheWire[rank]);
            now[rank] = Math.addExact(now[rank], posting[rank]);
        }
    }

    void await(long[] now, int from, int to) {
        for (int rank = from; rank < to; rank++) {
            long done = endIfSorted(ranges.start(rank), ranges.end(rank));
            if (done < 0) {
                sort(ranges.start(rank), ranges.end(rank));
                findTails(rank);
                done = endIfSorted(ranges.start(rank), ranges.end(rank));
            }
            now[rank] = Picoseconds.later(Math.addExact(now[rank], taking[rank]), done);
        }
    }

    private long firstByte(int position) {
        return entered[senders[position]] + delays[position];
    }

    /** When some messages let their await end, or a negative number if they are not in order of their first bytes. */
    private long endIfSorted(int from, int to) {
        long end = 0;
        long signs = 0;
        long previous = 0;
        for (int position = from, lastSender = 0; position < to; position++) {
            int sender = senders[position];
            long firstByte = entered[sender] + delays[position];
            // The shift takes 1 off where a lower sender follows a higher one, so that a tie is then out of order.
            signs |= firstByte - previous + ((sender - lastSender) >> (Integer.SIZE - 1));
            end = Picoseconds.later(end, firstByte + tails[position]);
            previous = firstByte;
            lastSender = sender;
        }
        return end | (signs & Long.MIN_VALUE);
    }

    /**
     * This is {@link Clock#receive} from the last message back: once a message is in, the rank or the wire is slower.
     */
    private void findTails(int rank) {
        int busy = taking[rank];
        for (int position = ranges.start(rank); position < ranges.end(rank); position++) {
            tails[position] = busy;
            busy -= (int) prices[position].receiveOverhead();
        }
        for (int position = ranges.end(rank) - 1, after = 0; position >= ranges.start(rank); position--) {
            after = (int) prices[position].wire() + Math.max(after, tails[position]);
            tails[position] = after;
        }
    }

    /** On a tie, the lower sender comes first. Two messages of one sender to one rank cost the same. */
    private boolean precedes(int a, int b) {
        return firstByte(a) < firstByte(b) || (firstByte(a) == firstByte(b) && senders[a] < senders[b]);
    }

    private void sort(int from, int to) {
        for (int position = from + 1; position < to; position++) {
            for (int at = position; at > from && precedes(at, at - 1); at--) {
                IntArrays.swap(senders, at, at - 1);
                IntArrays.swap(delays, at, at - 1);
                ObjectArrays.swap(prices, at, at - 1);
            }
        }
    }
}
