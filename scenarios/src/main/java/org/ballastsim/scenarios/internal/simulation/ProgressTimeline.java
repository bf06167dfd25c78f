package org.ballastsim.scenarios.internal.simulation;

import java.util.function.DoubleConsumer;
import org.ballastsim.simulator.internal.replay.StepCounts;
import org.ballastsim.simulator.internal.replay.Tally;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;

/** Tells how much of a replay is done, often enough to look alive and seldom enough to cost nothing. */
final class ProgressTimeline extends Tally {
    private static final int RANK_STEPS_A_REPORT = 1 << 16;

    private final DoubleConsumer listener;
    private final double total;
    private final int interval;
    private double done;
    private long shown;

    ProgressTimeline(Schedule schedule, DoubleConsumer listener) {
        this.listener = listener;
        total = StepCounts.steps(schedule);
        interval = Math.max(1, RANK_STEPS_A_REPORT / schedule.ranks());
        listener.accept(0);
    }

    @Override
    public void record(Step step, int timeStep, long[] entry, long[] exit) {
        done += (double) weight();
        if (++shown % interval == 0 || done >= total) {
            listener.accept(Math.min(1, done / total));
        }
    }

    @Override
    public void within(double part) {
        listener.accept(Math.min(1, (done + part) / total));
    }
}
