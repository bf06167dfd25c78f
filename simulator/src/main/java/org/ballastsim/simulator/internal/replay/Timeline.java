package org.ballastsim.simulator.internal.replay;

import org.ballastsim.simulator.schedule.Step;

/** Receives each rank's entry and exit times, one step at a time and in the order of the schedule. */
@FunctionalInterface
public interface Timeline {
    /** The arrays hold picoseconds by rank. A rank enters the first step at 0, and each other as it leaves the one
     * before. The replay may change them when it goes on to another step. */
    void record(Step step, int timeStep, long[] entry, long[] exit);

    default Timeline andThen(Timeline next) {
        return (step, timeStep, entry, exit) -> {
            record(step, timeStep, entry, exit);
            next.record(step, timeStep, entry, exit);
        };
    }
}
