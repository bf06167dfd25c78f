package org.ballastsim.simulator.internal.analysis;

import java.util.List;

/** All that one timeline says. The propagation, the causes and the critical path cover only what the history holds. */
public record Analysis(
        TimeSplit split,
        List<PhaseTimer> phases,
        MpiCallTotals operations,
        HotSpots hotSpots,
        History history,
        Propagation propagation,
        Causes causes,
        CriticalPath criticalPath) {}
