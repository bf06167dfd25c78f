package org.ballastsim.simulator.internal.engine;

import org.ballastsim.simulator.internal.analysis.TimeSplit;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.Schedule;

/** The engines, for tests that run on both. */
public enum Replay {
    SWEEP,
    EVENTS;

    public void run(Schedule schedule, Machine machine, Timeline timeline) {
        if (this == SWEEP) {
            Simulation.sweep(schedule, machine, timeline);
        } else {
            Simulation.events(schedule, machine, timeline);
        }
    }

    TimeSplit split(Schedule schedule, Machine machine) {
        var split = new TimeSplit(schedule.ranks(), machine);
        run(schedule, machine, split);
        return split;
    }
}
