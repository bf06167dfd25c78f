package org.ballastsim.simulator.internal.analysis;

import java.util.List;
import org.ballastsim.simulator.internal.schedule.RankSet;

/** All that one timeline says. The propagation, the causes and the critical path cover only what the history holds. */
public record Analysis(
        TimeSplit split,
        List<PhaseTimer> phases,
        MpiCallTotals operations,
        HotSpots hotSpots,
        History history,
        Propagation propagation,
        Causes causes,
        CriticalPath criticalPath) {
    /** Traces the waiting of some ranks alone. */
    public Causes causesFor(RankSet waiters) {
        return new Causes(history, phases, waiters, done -> {});
    }
}
