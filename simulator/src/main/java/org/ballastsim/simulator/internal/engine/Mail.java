package org.ballastsim.simulator.internal.engine;

import java.util.function.IntConsumer;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Heap;
import org.ballastsim.simulator.internal.Limits;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.schedule.Traffic;

/** The messages of one post and await in the event engine, which arrive as their senders get to them. */
final class Mail {
    private static final int BYTES_A_MESSAGE = 20;
    private static final int BYTES_A_RANK = 12;

    private final Traffic traffic;
    private final Inbox inbox;
    private final int[] firstSent;
    private final int[] firstReceived;
    private final int[] nextReceived;
    private final int[] queues;

    Mail(Traffic traffic) {
        long messages = traffic.totalMessages();
        if (messages > Limits.ARRAY) {
            throw new BadInputException("the events engine cannot hold " + Wording.count(messages, "message")
                    + " at once; use --engine sweep");
        }
        Heap.require(memory(traffic), () -> "holding " + Wording.count(messages, "message") + " in the events engine");
        this.traffic = traffic;
        inbox = new Inbox((int) messages);
        queues = new int[(int) messages];
        firstSent = new int[traffic.ranks()];
        for (int rank = 1; rank < firstSent.length; rank++) {
            firstSent[rank] = firstSent[rank - 1] + traffic.sends(rank - 1);
        }
        firstReceived = traffic.firstReceived();
        nextReceived = firstReceived.clone();
    }

    static double memory(Traffic traffic) {
        return (double) traffic.totalMessages() * BYTES_A_MESSAGE + (double) traffic.ranks() * BYTES_A_RANK;
    }

    /** Packs and sends a rank's messages, and names each receiver that now has all of its own. */
    void post(int rank, Clock clock, Tariff tariff, IntConsumer complete) {
        clock.spend(tariff.packing(traffic, rank));
        int sends = traffic.sends(rank);
        for (int n = 0; n < sends; n++) {
            int message = firstSent[rank] + n;
            int to = traffic.destination(rank, n);
            inbox.setCost(message, tariff.of(rank, to, traffic.bytes(rank, n)));
            inbox.send(message, clock);
            queues[nextReceived[to]++] = message;
            if (isComplete(to)) {
                complete.accept(to);
            }
        }
    }

    /** Whether all of a rank's messages have been sent. */
    boolean isComplete(int rank) {
        return nextReceived[rank] == firstReceived[rank + 1];
    }

    void await(int rank, Clock clock, Tariff tariff) {
        inbox.receive(queues, firstReceived[rank], firstReceived[rank + 1], clock);
        clock.spend(tariff.unpacking(traffic, rank));
    }
}
