package org.ballastsim.simulator.internal.engine;

import java.util.Map;
import java.util.WeakHashMap;
import org.ballastsim.simulator.internal.schedule.Step;

/** How long non-blocking collectives take: as long as blocking ones that all ranks enter together. */
final class BackgroundTimes {
    private final CostModel costs;
    private final int ranks;
    private final Map<Step.Collective, long[]> known = new WeakHashMap<>();

    BackgroundTimes(CostModel costs, int ranks) {
        this.costs = costs;
        this.ranks = ranks;
    }

    /** Each rank's picoseconds from the last start. */
    long[] of(Step.Collective collective) {
        return known.computeIfAbsent(collective, any -> {
            long[] times = new long[ranks];
            new CollectiveSweep(costs, times, new long[ranks], done -> {}).run(collective, 0);
            return times;
        });
    }
}
