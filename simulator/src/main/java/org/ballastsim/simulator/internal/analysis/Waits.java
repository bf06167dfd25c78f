package org.ballastsim.simulator.internal.analysis;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.internal.replay.Handshakes;
import org.ballastsim.simulator.internal.replay.RankRanges;
import org.ballastsim.simulator.internal.schedule.Dependence;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.simulator.internal.schedule.Step;
import org.jspecify.annotations.Nullable;

/** Finds how long each rank waited in the step at hand, and for whom. It has to be shown every step, in order. */
public final class Waits {
    private final WaitDependencies needs;
    private final long[] lengths;

    /** For each open exchange, when each rank entered it. */
    private final Map<Exchange, long[]> open = new HashMap<>();

    private final Map<PhaseLabel, long[]> started = new HashMap<>();
    private final Deque<long[]> spare = new ArrayDeque<>();
    private long[] entered = new long[0];
    private int[] lastNeeded = new int[0];
    private @Nullable Groups sources;

    public Waits(int ranks, Handshakes handshakes) {
        needs = new WaitDependencies(handshakes);
        lengths = new long[ranks];
    }

    /** Finds the waits of a step. False if nobody can wait in it, and then the other methods mean nothing. */
    public boolean find(Step step, long[] entry, long[] exit) {
        if (step instanceof Step.Post post) {
            long[] copy = spare.isEmpty() ? new long[entry.length] : spare.pop();
            RankRanges.forEach(entry.length, (from, to) -> System.arraycopy(entry, from, copy, from, to - from));
            open.put(post.exchange(), copy);
        } else if (step instanceof Step.Await await) {
            entered = Objects.requireNonNull(open.remove(await.exchange()));
            spare.push(entered);
            Groups senders = needs.in(await.exchange());
            sources = senders;
            RankRanges.forEach(entry.length, (from, to) -> inExchange(senders, entry, exit, from, to));
            return true;
        } else if (step instanceof Step.Start) {
            started.put(step.label(), entry.clone());
        } else if (step.mayWait()) {
            sources = null;
            lastNeeded = IntArrays.ensureCapacity(lastNeeded, entry.length);
            if (step instanceof Step.Observed call) {
                take(call, entry);
                return true;
            }
            entered = step instanceof Step.Finish ? Objects.requireNonNull(started.remove(step.label())) : entry;
            needs.findLast(step, entered, lastNeeded);
            Arrays.setAll(lengths, rank -> Math.max(0, length(entered[lastNeeded[rank]], entry[rank], exit[rank])));
            return true;
        }
        return false;
    }

    private void take(Step.Observed call, long[] entry) {
        Arrays.fill(lengths, 0);
        call.waits().forEach((rank, wait) -> {
            lengths[rank] = wait.until() - entry[rank];
            lastNeeded[rank] = wait.culprit();
        });
    }

    private void inExchange(Groups senders, long[] entry, long[] exit, int from, int to) {
        for (int rank = from; rank < to; rank++) {
            long last = entry[rank];
            for (int position = senders.start(rank); position < senders.end(rank); position++) {
                last = Picoseconds.later(last, entered[senders.member(position)]);
            }
            lengths[rank] = length(last, entry[rank], exit[rank]);
        }
    }

    /** On measured clocks, which are never quite aligned, a rank may seem to leave before its sender came. */
    private static long length(long lastEntry, long entry, long exit) {
        return Math.min(lastEntry, exit) - entry;
    }

    /** Each rank's wait in picoseconds. The array is used again for the next step. */
    public long[] lengths() {
        return lengths;
    }

    /** Whom a rank that did wait waited for: the last to enter, and on a tie the lowest. */
    public int culprit(int rank) {
        if (sources == null) {
            return lastNeeded[rank];
        }
        int culprit = sources.member(sources.start(rank));
        for (int position = sources.start(rank) + 1; position < sources.end(rank); position++) {
            culprit = Dependence.later(entered, culprit, sources.member(position));
        }
        return culprit;
    }

    /** When a rank entered the exchange or collective at hand. */
    public long entered(int rank) {
        return entered[rank];
    }
}
