package org.ballastsim.validation.internal.fit;

import org.ballastsim.scenarios.internal.range.ScenarioError;

/**
 * A measured run as the other runs predict it. All figures are of the logarithm of its time.
 *
 * @param miss the measured less the predicted
 * @param distance that of its {@link Traits} from the nearest of the others
 * @param leverage how much of the variance of the others' errors reaches this prediction through the parameters
 * @param doubt the variance that the priors and the timers' errors add to that
 */
record LeftOutRun(double miss, double distance, double leverage, double doubt) {
    double variance(ScenarioError error) {
        return error.variance(distance) + leverage * error.near() * error.near() + doubt;
    }
}
