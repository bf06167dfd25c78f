package org.ballastsim.simulator.internal.replay;

import org.ballastsim.simulator.internal.schedule.Step;

/** Receives each rank's entry and exit times, one step at a time and in the order of the schedule. */
@FunctionalInterface
public interface Timeline {
    /**
     * The arrays hold picoseconds by rank. A rank enters the first step at 0, and each other as it leaves the one
     * before. The replay may change them when it goes on to another step.
     */
    void record(Step step, int timeStep, long[] entry, long[] exit);

    /** What a replay may skip. */
    enum Repeats {
        TIME_STEPS,
        /** The turns of a loop within a time step. */
        TURNS
    }

    /** Whether from now on it heeds {@link #weigh}, so that a replay may skip these when they repeat. */
    default boolean takesWeights(Repeats repeats) {
        return false;
    }

    /**
     * From now on, each step stands for as many {@code turns} in each of as many {@code timeSteps}, which all take the
     * same times. The steps of a new weight are the same as those just before them, one period later. When the weight
     * falls, the replay moves all clocks on by the steps that it has left out, also in the array of exits that it
     * showed last.
     */
    default void weigh(long timeSteps, long turns) {}

    /** Tells how much of a long step is done, from 0 to 1. */
    default void within(double done) {}

    default Timeline andThen(Timeline next) {
        Timeline first = this;
        return new Timeline() {
            @Override
            public void record(Step step, int timeStep, long[] entry, long[] exit) {
                first.record(step, timeStep, entry, exit);
                next.record(step, timeStep, entry, exit);
            }

            @Override
            public boolean takesWeights(Repeats repeats) {
                return first.takesWeights(repeats) && next.takesWeights(repeats);
            }

            @Override
            public void weigh(long timeSteps, long turns) {
                first.weigh(timeSteps, turns);
                next.weigh(timeSteps, turns);
            }

            @Override
            public void within(double done) {
                first.within(done);
                next.within(done);
            }
        };
    }
}
