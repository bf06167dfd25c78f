package org.ballastsim.validation.internal.replay;

import java.util.List;
import java.util.Map;
import org.ballastsim.mpi.internal.rank.ReceivedTotals;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.simulator.internal.analysis.PhaseTimer;

/**
 * One variant, measured and predicted. Times are seconds.
 *
 * @param explanation the analysis of its median run
 * @param times all its runs
 * @param predicted its simulated time
 * @param predictedPhases the simulated mean time in each phase
 * @param received what its ranks received
 * @param doubts why the measurement is inconclusive, if it is
 */
public record ReplayedVariant(
        Explanation explanation,
        List<Double> times,
        double predicted,
        Map<String, Double> predictedPhases,
        ReceivedTotals received,
        List<String> doubts) {
    /** Predicted over measured. */
    double ratio() {
        return predicted / explanation.prediction().time();
    }

    public double predicted(PhaseTimer phase) {
        return predictedPhases.getOrDefault(phase.path(), 0.0);
    }

    public List<PhaseTimer> phases() {
        return explanation.internal().analysis().phases();
    }
}
