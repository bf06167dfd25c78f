package org.ballastsim.simulator.internal.analysis;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.schedule.Exchange;
import org.ballastsim.simulator.schedule.Step;
import org.ballastsim.simulator.schedule.Traffic;

/** Splits each rank's time into compute, waiting and transfer, and counts the messages. */
public final class TimeSplit implements Timeline {
    private final long[] finish;
    private final long[] compute;
    private final long[] waiting;
    private final long[] transfer;

    /** For each open exchange, when each rank's last sender entered it. */
    private final Map<Exchange, long[]> lastSenders = new HashMap<>();

    private final Deque<long[]> spare = new ArrayDeque<>();
    private int[] lastNeeded = new int[0];
    private long messages;
    private double bytes;

    public TimeSplit(int ranks) {
        finish = new long[ranks];
        compute = new long[ranks];
        waiting = new long[ranks];
        transfer = new long[ranks];
    }

    @Override
    public void record(Step step, int timeStep, long[] entry, long[] exit) {
        add(step instanceof Step.Work ? compute : transfer, entry, exit);
        if (step instanceof Step.Post post) {
            count(post.exchange());
            lastSenders.put(post.exchange(), lastSenders(post.exchange(), entry));
        } else if (step instanceof Step.Await await) {
            long[] lastSender = Objects.requireNonNull(lastSenders.remove(await.exchange()));
            for (int rank = 0; rank < entry.length; rank++) {
                waited(rank, lastSender[rank] - entry[rank]);
            }
            spare.push(lastSender);
        } else if (step instanceof Step.Collective collective) {
            collective.rounds().forEach(this::count);
            lastNeeded = IntArrays.ensureCapacity(lastNeeded, entry.length);
            collective.dependence().findLast(entry, lastNeeded);
            for (int rank = 0; rank < entry.length; rank++) {
                waited(rank, entry[lastNeeded[rank]] - entry[rank]);
            }
        }
        System.arraycopy(exit, 0, finish, 0, exit.length);
    }

    private static void add(long[] total, long[] entry, long[] exit) {
        for (int rank = 0; rank < total.length; rank++) {
            total[rank] += exit[rank] - entry[rank];
        }
    }

    private long[] lastSenders(Exchange exchange, long[] entry) {
        long[] last = spare.isEmpty() ? new long[entry.length] : spare.pop();
        Arrays.fill(last, 0);
        for (int rank = 0; rank < entry.length; rank++) {
            int end = exchange.firstSent(rank + 1);
            for (int message = exchange.firstSent(rank); message < end; message++) {
                int to = exchange.destinationOf(message);
                last[to] = Math.max(last[to], entry[rank]);
            }
        }
        return last;
    }

    private void waited(int rank, long lateness) {
        long wait = Math.max(0, lateness);
        waiting[rank] += wait;
        transfer[rank] -= wait;
    }

    private void count(Traffic traffic) {
        messages += traffic.totalMessages();
        bytes += traffic.totalBytes();
    }

    /** In picoseconds by rank, as are the three parts of it. */
    public long[] finish() {
        return finish;
    }

    public long[] compute() {
        return compute;
    }

    public long[] waiting() {
        return waiting;
    }

    public long[] transfer() {
        return transfer;
    }

    public long messages() {
        return messages;
    }

    public double bytes() {
        return bytes;
    }
}
