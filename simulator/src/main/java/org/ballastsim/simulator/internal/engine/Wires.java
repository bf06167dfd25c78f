package org.ballastsim.simulator.internal.engine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.machine.MessageCost;
import org.jspecify.annotations.Nullable;

/**
 * The ranks' wires in the event engine. Each sends its rank's messages in the order of posting, while the rank goes on.
 * A wire stands still while its next message waits for a handshake, or for its turn on the node's shared link.
 */
final class Wires {
    /** Hears that a rank's mail is now complete. */
    @FunctionalInterface
    interface ArrivalListener {
        void arrived(PendingMessages mail, int rank);
    }

    private final Machine machine;
    private final CostModel costs;
    private final ArrivalListener arrivals;

    /** The mail that each wire is at, or null if it has sent all that was posted. */
    private final @Nullable PendingMessages[] mails;

    private final int[] nextMessage;

    /** The processor's time when it had handed the wire its last message. */
    private final long[] handed;

    private final long[] wireFree;
    private final long[] linkFree;
    private final long[] wanted;
    private final IntHeapPriorityQueue turns;

    /** For each receiver, the wires that wait for it to enter. */
    private final Map<Integer, IntArrayList> stalled = new HashMap<>();

    Wires(int ranks, Machine machine, CostModel costs, ArrivalListener arrivals) {
        this.machine = machine;
        this.costs = costs;
        this.arrivals = arrivals;
        mails = new PendingMessages[ranks];
        nextMessage = new int[ranks];
        handed = new long[ranks];
        wireFree = new long[ranks];
        wanted = new long[ranks];
        linkFree = new long[machine.placement().nodesFor(ranks)];
        turns = new IntHeapPriorityQueue(
                (a, b) -> wanted[a] == wanted[b] ? Integer.compare(a, b) : Long.compare(wanted[a], wanted[b]));
    }

    void posted(PendingMessages mail, int rank) {
        if (costs.isPlain() && !machine.sharesLinks()) {
            sendAll(mail, rank);
        } else if (mails[rank] == null) {
            turnTo(mail, rank);
            drain(rank, false);
        }
        if (!stalled.isEmpty()) {
            Objects.requireNonNullElseGet(stalled.remove(rank), IntArrayList::new)
                    .forEach(sender -> drain(sender, false));
        }
    }

    /** When the next message wants a shared link; the largest long if none does. */
    long nextTurn() {
        return turns.isEmpty() ? Long.MAX_VALUE : wanted[turns.firstInt()];
    }

    boolean hasTurn() {
        return !turns.isEmpty();
    }

    void takeTurn() {
        drain(turns.dequeueInt(), true);
    }

    /** Where nothing can hold a wire up, there is no place to keep, and that spares the cache. */
    private void sendAll(PendingMessages mail, int rank) {
        var clock = new Clock(mail.packed[rank], wireFree[rank]);
        int first = mail.firstSent(rank);
        for (int message = first; message < mail.firstSent(rank + 1); message++) {
            mail.inbox.send(message, clock);
            int to = mail.traffic.destination(rank, message - first);
            if (mail.sentTo(to)) {
                arrivals.arrived(mail, to);
            }
        }
        wireFree[rank] = clock.wireFree();
        mail.wiresDone++;
    }

    private void turnTo(PendingMessages mail, int rank) {
        mails[rank] = mail;
        nextMessage[rank] = mail.firstSent(rank);
        handed[rank] = mail.packed[rank];
    }

    /** {@code hasLink} says that the first message has had its turn. */
    private void drain(int rank, boolean hasLink) {
        boolean granted = hasLink;
        for (PendingMessages mail = mails[rank]; mail != null; mail = mails[rank]) {
            for (; nextMessage[rank] < mail.firstSent(rank + 1); nextMessage[rank]++, granted = false) {
                if (!send(mail, nextMessage[rank], rank, granted)) {
                    return;
                }
            }
            mail.wiresDone++;
            mails[rank] = null;
            if (mail.next != null && mail.next.entry[rank] != PendingMessages.ABSENT) {
                turnTo(mail.next, rank);
            }
        }
    }

    private boolean send(PendingMessages mail, int message, int rank, boolean granted) {
        MessageCost cost = mail.inbox.cost(message);
        int to = mail.traffic.destination(rank, message - mail.firstSent(rank));
        long clearance = 0;
        if (cost.handshake()) {
            if (mail.entry[to] == PendingMessages.ABSENT) {
                stalled.computeIfAbsent(to, receiver -> new IntArrayList()).add(rank);
                return false;
            }
            clearance = CostModel.clearance(cost, mail.entry[to]);
        }
        var clock = new Clock(handed[rank], wireFree[rank]);
        if (cost.leavesNode() && machine.sharesLinks()) {
            if (!granted) {
                wanted[rank] = clock.departure(cost, clearance);
                turns.enqueue(rank);
                return false;
            }
            clearance = Math.max(wanted[rank], linkFree[machine.nodeOf(rank)]);
            linkFree[machine.nodeOf(rank)] = Math.addExact(clearance, cost.injection());
        }
        mail.inbox.send(message, clock, clearance, costs.delay(cost, rank, to, mail.serial));
        handed[rank] = clock.now();
        wireFree[rank] = clock.wireFree();
        if (mail.sentTo(to)) {
            arrivals.arrived(mail, to);
        }
        if (cost.handshake() && mail.seenOff(message, rank, clock.wireFree())) {
            arrivals.arrived(mail, rank);
        }
        return true;
    }
}
