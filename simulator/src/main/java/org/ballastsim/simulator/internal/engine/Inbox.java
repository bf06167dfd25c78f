package org.ballastsim.simulator.internal.engine;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import org.ballastsim.simulator.internal.machine.MessageCost;

/** Messages under way, and the order in which a rank takes them. Lower sources must have lower message numbers. */
final class Inbox {
    /** A sort gives up moving messages one place at a time after so many moves for each. */
    private static final int FEW = 24;

    private final long[] firstBytes;
    private final MessageCost[] costs;
    private final IntComparator byFirstByte;
    private int[] scratch = new int[0];

    Inbox(int messages) {
        firstBytes = new long[messages];
        costs = new MessageCost[messages];
        byFirstByte = (a, b) -> precedes(a, b) ? -1 : 1;
    }

    MessageCost cost(int message) {
        return costs[message];
    }

    void setCost(int message, MessageCost cost) {
        costs[message] = cost;
    }

    /** Sends a message whose cost has been set. */
    void send(int message, Clock sender) {
        firstBytes[message] = sender.send(costs[message]);
    }

    /** The same for one that cannot leave before {@code clearance}, and is held up on its way by {@code delay}. */
    void send(int message, Clock sender, long clearance, long delay) {
        firstBytes[message] = Math.addExact(sender.send(costs[message], clearance), delay);
    }

    /**
     * Takes the messages listed in part of {@code queue}, in order of their first byte, and gives the time after the
     * last. The list is left sorted. The order changes little from one await to the next, so a caller that keeps the
     * list seldom pays for a sort.
     */
    long receive(int[] queue, int from, int to, long start) {
        long end = endIfSorted(queue, from, to, start);
        if (end < 0) {
            sort(queue, from, to);
            end = endIfSorted(queue, from, to, start);
        }
        return end;
    }

    /** Gives -1 if they are not sorted. */
    private long endIfSorted(int[] queue, int from, int to, long start) {
        var receiver = new Clock(start);
        long previous = -1;
        for (int position = from; position < to; position++) {
            int message = queue[position];
            long firstByte = firstBytes[message];
            if (firstByte <= previous && precedes(message, queue[position - 1])) {
                return -1;
            }
            previous = firstByte;
            receiver.receive(firstByte, costs[message]);
        }
        return receiver.now();
    }

    /** Takes a rank's only message. */
    void receive(int message, Clock receiver) {
        receiver.receive(firstBytes[message], costs[message]);
    }

    private void sort(int[] queue, int from, int to) {
        // An insertion sort in place, since most messages keep their places from one await to the next.
        long movesLeft = (long) FEW * (to - from);
        for (int position = from + 1; position < to && movesLeft >= 0; position++) {
            int message = queue[position];
            long firstByte = firstBytes[message];
            int hole = position;
            while (hole > from
                    && (firstByte < firstBytes[queue[hole - 1]]
                            || (firstByte == firstBytes[queue[hole - 1]] && message < queue[hole - 1]))) {
                queue[hole] = queue[hole - 1];
                hole--;
            }
            queue[hole] = message;
            movesLeft -= position - hole;
        }
        if (movesLeft < 0) {
            sortMany(queue, from, to);
        }
    }

    private void sortMany(int[] queue, int from, int to) {
        // Several cores may sort at once, each a part of its own.
        int[] room = scratch;
        if (room.length < to) {
            room = new int[queue.length];
            scratch = room;
        }
        System.arraycopy(queue, from, room, from, to - from);
        IntArrays.mergeSort(queue, from, to, byFirstByte, room);
    }

    private boolean precedes(int a, int b) {
        return firstBytes[a] < firstBytes[b] || (firstBytes[a] == firstBytes[b] && a < b);
    }
}
