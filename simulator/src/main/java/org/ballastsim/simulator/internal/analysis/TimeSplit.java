package org.ballastsim.simulator.internal.analysis;

import java.util.Arrays;
import org.ballastsim.simulator.internal.replay.Handshakes;
import org.ballastsim.simulator.internal.replay.Tally;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.internal.schedule.Traffic;

/** Splits each rank's time into compute, waiting and transfer, and counts the messages. */
public final class TimeSplit extends Tally {
    private final Waits waits;
    private final long[] compute;
    private final long[] waiting;
    private long[] finish;
    private long messages;
    private double bytes;

    public TimeSplit(int ranks, Handshakes handshakes) {
        waits = new Waits(ranks, handshakes);
        compute = new long[ranks];
        waiting = new long[ranks];
        // Until a step has run, the ranks stand at 0.
        finish = compute;
    }

    @Override
    public void record(Step step, int timeStep, long[] entry, long[] exit) {
        finish = exit;
        if (step instanceof Step.Work) {
            RankArrays.addDurations(compute, entry, exit, weight());
        } else if (waits.find(step, entry, exit)) {
            RankArrays.add(waiting, waits.lengths(), weight());
        }
        for (Traffic traffic : step.sent()) {
            messages = Math.addExact(messages, Math.multiplyExact(weight(), traffic.totalMessages()));
            bytes += (double) weight() * traffic.totalBytes();
        }
    }

    /** The waits of the step that was recorded last, if it was an await or a collective. */
    Waits waits() {
        return waits;
    }

    /** Each rank's finish time in picoseconds. Its compute, waiting and transfer are given in the same way. */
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
