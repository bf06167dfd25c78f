package org.ballastsim.simulator.internal.analysis;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.internal.Picoseconds;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.schedule.Exchange;
import org.ballastsim.simulator.schedule.Step;
import org.ballastsim.simulator.schedule.Traffic;

/** Splits each rank's time into compute, waiting and transfer, and counts the messages. */
public final class TimeSplit implements Timeline {

    private final long[] compute;
    private final long[] waiting;

    /** For each open exchange, when each rank entered it. */
    private final Map<Exchange, long[]> open = new HashMap<>();

    private final Deque<long[]> spare = new ArrayDeque<>();
    private int[] lastNeeded = new int[0];
    private long[] finish;
    private long messages;
    private double bytes;

    public TimeSplit(int ranks) {

        compute = new long[ranks];
        // Until a step has run, the ranks stand at 0.
        finish = compute;
        waiting = new long[ranks];
    }

    @Override
    public void record(Step step, int timeStep, long[] entry, long[] exit) {
        finish = exit;
        if (step instanceof Step.Work) {
            add(compute, entry, exit);
        } else if (step instanceof Step.Post post) {
            count(post.exchange());
            long[] posted = spare.isEmpty() ? new long[entry.length] : spare.pop();
            System.arraycopy(entry, 0, posted, 0, entry.length);
            open.put(post.exchange(), posted);
        } else if (step instanceof Step.Await await) {
            long[] posted = Objects.requireNonNull(open.remove(await.exchange()));
            awaited(await.exchange().sources(), posted, entry);
            spare.push(posted);
        } else if (step instanceof Step.Collective collective) {
            collective.rounds().forEach(this::count);
            lastNeeded = IntArrays.ensureCapacity(lastNeeded, entry.length);
            collective.dependence().findLast(entry, lastNeeded);
            for (int rank = 0; rank < entry.length; rank++) {
                waiting[rank] += entry[lastNeeded[rank]] - entry[rank];
            }
        }
    }

    private static void add(long[] total, long[] entry, long[] exit) {
        for (int rank = 0; rank < total.length; rank++) {
            total[rank] += exit[rank] - entry[rank];
        }
    }

    private void awaited(Groups sources, long[] posted, long[] entry) {
        for (int rank = 0; rank < entry.length; rank++) {
            long last = entry[rank];
            for (int position = sources.start(rank); position < sources.end(rank); position++) {
                last = Picoseconds.later(last, posted[sources.member(position)]);
            }
            waiting[rank] += last - entry[rank];
        }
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
        long[] transfer = new long[finish.length];
        Arrays.setAll(transfer, rank -> finish[rank] - compute[rank] - waiting[rank]);
        return transfer;
    }

    public long messages() {
        return messages;
    }

    public double bytes() {
        return bytes;
    }
}
