package org.ballastsim.scenarios.internal.range;

import java.util.List;
import java.util.Optional;

/**
 * What a fit says of one prediction.
 *
 * @param time in seconds
 * @param speedup over the baseline; empty if there is none
 * @param restsOn the parameters that the measurements did not determine, and that the speedup depends on
 */
public record FitRange(Interval time, Optional<Interval> speedup, List<String> restsOn) {}
