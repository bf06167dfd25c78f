package org.ballastsim.simulator.internal.engine;

import java.util.Arrays;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.simulator.internal.machine.MessageCost;
import org.ballastsim.simulator.internal.schedule.Traffic;
import org.jspecify.annotations.Nullable;

/** The messages of one post and await in the event engine, which arrive as their senders' wires get to them. */
final class PendingMessages {
    /** The entry of a rank that has yet to come. */
    static final long ABSENT = -1;

    private static final int BYTES_A_MESSAGE = 20;
    private static final int BYTES_A_RANK = 40;

    final Traffic traffic;
    final Inbox inbox;

    /** When each rank entered. */
    final long[] entry;

    /** When each rank had packed, and began on its first message. */
    final long[] packed;

    /** How many posts and rounds of the run come before it. */
    long serial;

    /** The next mail in the run, which a wire turns to when it is through with this one. */
    @Nullable
    PendingMessages next;

    /** How many ranks' wires are through with it. */
    int wiresDone;

    private final int[] firstSent;
    private final int[] firstReceived;
    /** For each rank, how many of the messages that its await needs have yet to leave. */
    private final int[] missing;

    private final int[] queues;
    private final long[] overheads;
    private final int[] lastHandshake;
    private final long[] handedOver;

    PendingMessages(Traffic traffic, CostModel costs) {
        long messages = traffic.totalMessages();
        if (messages > Limits.ARRAY) {
            throw new BadInputException(
                    "the events engine cannot hold " + Wording.count(messages, "message") + " at once");
        }
        Heap.require(memory(traffic), () -> "holding " + Wording.count(messages, "message") + " in the events engine");
        this.traffic = traffic;
        int ranks = traffic.ranks();
        inbox = new Inbox((int) messages);
        queues = new int[(int) messages];
        firstSent = new int[ranks + 1];
        firstReceived = traffic.firstReceived();
        missing = new int[ranks];
        entry = new long[ranks];
        packed = new long[ranks];
        overheads = new long[ranks];
        handedOver = new long[ranks];
        lastHandshake = new int[ranks];
        Arrays.fill(lastHandshake, -1);
        int[] filled = firstReceived.clone();
        for (int rank = 0, message = 0; rank < ranks; firstSent[++rank] = message) {
            for (int n = 0; n < traffic.sends(rank); n++, message++) {
                MessageCost cost = costs.of(rank, traffic.destination(rank, n), traffic.bytes(rank, n));
                inbox.setCost(message, cost);
                queues[filled[traffic.destination(rank, n)]++] = message;
                overheads[rank] = Math.addExact(overheads[rank], cost.overhead());
                lastHandshake[rank] = cost.handshake() ? message : lastHandshake[rank];
            }
        }
    }

    static double memory(Traffic traffic) {
        return (double) traffic.totalMessages() * BYTES_A_MESSAGE + (double) traffic.ranks() * BYTES_A_RANK;
    }

    /** Makes it ready for a run of its traffic. Its prices, and the order of its last await, serve again. */
    void reset(long newSerial) {
        serial = newSerial;
        next = null;
        wiresDone = 0;
        Arrays.setAll(
                missing, rank -> firstReceived[rank + 1] - firstReceived[rank] + (lastHandshake[rank] < 0 ? 0 : 1));
        Arrays.fill(entry, ABSENT);
    }

    int firstSent(int rank) {
        return firstSent[rank];
    }

    /** The processor's part of a post. It gives the time at its end, and the messages are then the wire's business. */
    long post(int rank, long entered, long start, CostModel costs) {
        var clock = new Clock(start);
        entry[rank] = entered;
        clock.spend(costs.packing(traffic, rank));
        packed[rank] = clock.now();
        clock.spend(overheads[rank]);
        return clock.now();
    }

    /** Notes that a message to a rank has left, and says whether its mail is now complete. */
    boolean sentTo(int rank) {
        return --missing[rank] == 0;
    }

    /** The same for the sender of a message that needed a handshake, and was {@code gone} at that time. */
    boolean seenOff(int message, int rank, long gone) {
        handedOver[rank] = gone;
        return message == lastHandshake[rank] && --missing[rank] == 0;
    }

    /** Whether all of a rank's messages have been sent to it, and those that it has to see off have left. */
    boolean isComplete(int rank) {
        return missing[rank] == 0;
    }

    /** Gives the time at its end. */
    long await(int rank, long start, CostModel costs) {
        var clock = new Clock(inbox.receive(queues, firstReceived[rank], firstReceived[rank + 1], start));
        clock.seeOff(handedOver[rank]);
        clock.spend(costs.unpacking(traffic, rank));
        return clock.now();
    }
}
