package org.ballastsim.scenarios.internal.advice;

import java.util.List;
import java.util.Map;
import org.ballastsim.scenarios.internal.RunTime;
import org.ballastsim.simulator.input.Setting;

/**
 * One simulated what-if.
 *
 * @param title the changes as YAML, or what was done to the machine
 * @param changes entries for a variant's {@code changes}
 * @param time its run time
 * @param timers the mean seconds in each phase
 * @param waits the waiting in those that communicate
 */
public record Trial(
        String title, List<Setting> changes, RunTime time, Map<String, Double> timers, Map<String, Double> waits) {}
