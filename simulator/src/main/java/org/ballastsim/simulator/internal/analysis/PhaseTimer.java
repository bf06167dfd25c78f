package org.ballastsim.simulator.internal.analysis;

import java.util.OptionalDouble;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.simulator.internal.schedule.RankSet;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.internal.schedule.Traffic;

/** What a profiler's timer round one phase would show, and the waiting in it, which the timer could not. */
public final class PhaseTimer {
    private final int index;
    private final PhaseLabel label;
    private final long[] time;
    private double waiting;
    private boolean communicates;
    private long messages;
    private double bytes;

    PhaseTimer(int index, PhaseLabel label, int ranks) {
        this.index = index;
        this.label = label;
        time = new long[ranks];
    }

    void record(Step step, long[] entry, long[] exit, double waited, long times) {
        RankArrays.addDurations(time, entry, exit, times);
        waiting += (double) times * waited;
        communicates |= !(step instanceof Step.Work);
        for (Traffic traffic : step.sent()) {
            messages += times * traffic.totalMessages();
            bytes += (double) times * traffic.totalBytes();
        }
    }

    /** Its place among the phases, in the order in which they first ran. */
    public int index() {
        return index;
    }

    public String path() {
        return label.path();
    }

    public String type() {
        return label.type();
    }

    /** The ranks that go through it. */
    public RankSet ranks() {
        return label.ranks();
    }

    /** Their share of all ranks. */
    public double shareOfRanks() {
        return (double) ranks().count(time.length) / time.length;
    }

    public boolean communicates() {
        return communicates;
    }

    long[] picoseconds() {
        return time;
    }

    /** Its own ranks' time in the phase, waiting included. */
    public Spread time() {
        return Spread.of(ranks().select(time));
    }

    /** The mean seconds that a rank of the whole job waits in it. */
    public double waiting() {
        return Picoseconds.toSeconds(waiting / time.length);
    }

    public long messages() {
        return messages;
    }

    public double bytes() {
        return bytes;
    }

    /** In compute, the slowest rank is the problem; in communication, it is the time beyond the quickest rank's. */
    public double imbalance() {
        Spread spread = time();
        return communicates ? spread.mean() - spread.min() : spread.max() - spread.mean();
    }

    /** As Cray's tools give it: 100 means that one rank does all the work. */
    public OptionalDouble imbalancePercent() {
        int count = ranks().count(time.length);
        double whole = communicates ? time().mean() : time().max() * (count - 1) / count;
        return Efficiency.ratio(100 * imbalance(), whole);
    }
}
