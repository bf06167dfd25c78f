package org.ballastsim.scenarios;

import org.ballastsim.simulator.internal.engine.Simulation;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.Schedule;

/** A way of simulating. Both give the same times, to the picosecond. */
public enum Engine {
    /** Advances all ranks one step at a time. It is the faster, but cannot queue for a shared link. */
    SWEEP,
    /** A discrete-event simulation with a queue. */
    EVENTS;

    void replay(Schedule schedule, Machine machine, Timeline timeline) {
        switch (this) {
            case SWEEP -> Simulation.sweep(schedule, machine, timeline);
            case EVENTS -> Simulation.events(schedule, machine, timeline);
        }
    }
}
