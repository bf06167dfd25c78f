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

    /** Whether it only adds up what it is shown, and heeds {@link #weigh}. A replay may then skip what repeats. */
    default boolean takesWeights() {
        return false;
    }

    /**
     * From now on, each step stands for so many that take the same times. When the weight falls, the replay moves all
     * clocks on by the steps that it has left out, also in the array of exits that it showed last.
     */
    default void weigh(long times) {}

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
            public boolean takesWeights() {
                return first.takesWeights() && next.takesWeights();
            }

            @Override
            public void weigh(long times) {
                first.weigh(times);
                next.weigh(times);
            }

            @Override
            public void within(double done) {
                first.within(done);
                next.within(done);
            }
        };
    }
}
