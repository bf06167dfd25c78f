package org.ballastsim.simulator.internal.analysis;

import java.util.List;

/**
 * All that one timeline says.
 *
 * @param split each rank's totals
 * @param phases the phases that ran
 * @param operations communication by operation and size
 * @param hotSpots compute imbalance step by step
 * @param history the part of the run that the next three cover
 * @param propagation direct and indirect waiting
 * @param causes what the waiting is due to
 * @param criticalPath what sets the run time
 */
public record Analysis(
        TimeSplit split,
        List<PhaseTimer> phases,
        MpiCallTotals operations,
        HotSpots hotSpots,
        History history,
        Propagation propagation,
        Causes causes,
        CriticalPath criticalPath) {}
