package org.ballastsim.scenarios.internal.advice;

import java.util.List;
import java.util.Map;
import org.ballastsim.patterns.internal.change.ChangeSpec;
import org.ballastsim.scenarios.internal.simulation.RunTime;

/** One simulated what-if, with the mean seconds that a rank spends, and waits, in each phase. */
public record ChangeTrial(
        String title, List<ChangeSpec> changes, RunTime time, Map<String, Double> timers, Map<String, Double> waits) {}
