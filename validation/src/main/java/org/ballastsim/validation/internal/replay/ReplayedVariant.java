package org.ballastsim.validation.internal.replay;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ballastsim.mpi.internal.rank.ReceivedTotals;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.analysis.PhaseTimer;

/**
 * One variant's measured runs, of which the median is explained, beside its simulated time and its simulated mean time
 * in each phase. Times are seconds. The doubts say why the measurement is inconclusive, if it is.
 */
public record ReplayedVariant(
        Explanation explanation,
        List<Double> times,
        double predicted,
        Map<String, Double> predictedPhases,
        ReceivedTotals received,
        List<String> doubts) {
    /** The predicted run time divided by the measured one. */
    double ratio() {
        return predicted / explanation.prediction().time();
    }

    public double predicted(PhaseTimer phase) {
        return predictedPhases.getOrDefault(phase.path(), 0.0);
    }

    public List<PhaseTimer> phases() {
        return explanation.internal().analysis().phases();
    }

    /** Says that the measurement is inconclusive and why, if it is. */
    public Optional<String> doubt() {
        return doubts.isEmpty()
                ? Optional.empty()
                : Optional.of(Wording.quote(explanation.prediction().name()) + " is inconclusive: "
                        + String.join("; ", doubts));
    }
}
