package org.ballastsim.validation.internal.fit;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ballastsim.scenarios.internal.range.ScenarioError;

/** Estimates a scenario's own error from repeated runs, and from each run as the others predict it. */
final class ErrorEstimate {
    /** Before any test, the errors are thought to be about this, with so much spread in their logarithms. */
    private static final ScenarioError USUAL = new ScenarioError(0.03, 0.04);

    private static final double NEAR_SPREAD = 0.7;
    private static final double FAR_SPREAD = 0.5;

    /** The sizes that are tried lie so many to a standard deviation, and reach so many to either side. */
    private static final int STEPS = 4;

    private static final int REACH = 6;

    private ErrorEstimate() {}

    /** The root of the mean square of each error, over all its sizes weighted by how likely the evidence makes them. */
    static ScenarioError of(List<LeftOutRun> runs, List<Measured> measured) {
        Map<ScenarioError, Double> surprises = new LinkedHashMap<>();
        for (int i = -STEPS * REACH; i <= STEPS * REACH; i++) {
            for (int j = -STEPS * REACH; j <= STEPS * REACH; j++) {
                var error = new ScenarioError(
                        USUAL.near() * Math.exp(NEAR_SPREAD * i / STEPS),
                        USUAL.far() * Math.exp(FAR_SPREAD * j / STEPS));
                surprises.put(error, (double) (i * i + j * j) / (STEPS * STEPS) + surprise(error, runs, measured));
            }
        }
        double least = Collections.min(surprises.values());
        double[] sums = new double[3];
        surprises.forEach((error, surprise) -> {
            double weight = Math.exp((least - surprise) / 2);
            sums[0] += weight;
            sums[1] += weight * error.near() * error.near();
            sums[2] += weight * error.far() * error.far();
        });
        return new ScenarioError(Math.sqrt(sums[1] / sums[0]), Math.sqrt(sums[2] / sums[0]));
    }

    /** Twice the negative logarithm of the likelihood. */
    private static double surprise(ScenarioError error, List<LeftOutRun> runs, List<Measured> measured) {
        double surprise = runs.stream()
                .mapToDouble(run -> run.miss() * run.miss() / run.variance(error) + Math.log(run.variance(error)))
                .sum();
        for (Measured run : measured) {
            // Repeats show the noise alone, so they can tell that the error is large, but not that it is small.
            double excess = Math.max(1, run.scatter() * run.scatter() / error.variance(0));
            surprise += (run.repeats().size() - 1) * (excess - 1 - Math.log(excess));
        }
        return surprise;
    }
}
