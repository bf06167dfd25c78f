package org.ballastsim.scenarios.internal.advice;

import java.util.List;
import java.util.Map;
import org.ballastsim.patterns.internal.change.ChangeSpec;
import org.ballastsim.scenarios.internal.simulation.RunTime;

/**
 * One simulated what-if.
 *
 * @param title the changes as YAML, or what was done to the machine
 * @param changes entries for a variant's {@code changes}
 * @param time its run time
 * @param timers the mean seconds in each phase
 * @param waits the waiting in those that communicate
 */
public record ChangeTrial(
        String title, List<ChangeSpec> changes, RunTime time, Map<String, Double> timers, Map<String, Double> waits) {}
