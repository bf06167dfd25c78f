package org.ballastsim.report.internal.export;

import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.simulator.internal.schedule.Traffic;

/** The messages of a post and await, listed by receiver. */
final class MessagesByReceiver {
    /** Receives one message. */
    @FunctionalInterface
    interface Visitor {
        void message(int other, long bytes);
    }

    private final int[] first;
    private final int[] sources;
    private final long[] sizes;

    MessagesByReceiver(Traffic traffic) {
        long messages = traffic.totalMessages();
        if (messages > Limits.ARRAY) {
            throw new BadInputException(Wording.count(messages, "message") + " at once are too many to export");
        }
        Heap.require(12.0 * messages, () -> "exporting " + Wording.count(messages, "message") + " at once");
        first = traffic.firstReceived();
        sources = new int[(int) messages];
        sizes = new long[(int) messages];
        int[] next = first.clone();
        for (int rank = 0; rank < traffic.ranks(); rank++) {
            int source = rank;
            sent(traffic, rank, (to, bytes) -> {
                sources[next[to]] = source;
                sizes[next[to]++] = bytes;
            });
        }
    }

    /** Other simulators count whole bytes. */
    static void sent(Traffic traffic, int rank, Visitor visitor) {
        for (int n = 0; n < traffic.sends(rank); n++) {
            visitor.message(traffic.destination(rank, n), Math.round(traffic.bytes(rank, n)));
        }
    }

    void received(int rank, Visitor visitor) {
        for (int position = first[rank]; position < first[rank + 1]; position++) {
            visitor.message(sources[position], sizes[position]);
        }
    }
}
