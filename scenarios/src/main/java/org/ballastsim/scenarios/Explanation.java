package org.ballastsim.scenarios;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.ballastsim.scenarios.internal.simulation.Diagnosis;
import org.ballastsim.simulator.internal.analysis.Analysis;

/** Why the ranks of one variant wait. */
public final class Explanation {
    private final Comparison comparison;
    private final Diagnosis diagnosis;

    Explanation(Comparison comparison, Diagnosis diagnosis) {
        this.comparison = comparison;
        this.diagnosis = diagnosis;
    }

    /** The variant's run. */
    public Prediction prediction() {
        return comparison.predictions().get(0);
    }

    /** Waiting for a rank that had more to do. */
    public RankTimes directWaiting() {
        return RankTimes.ofSeconds(diagnosis.analysis().propagation().direct());
    }

    /** Waiting for a rank that was late because it had waited itself. */
    public RankTimes indirectWaiting() {
        return RankTimes.ofSeconds(diagnosis.analysis().propagation().indirect());
    }

    /** For each phase's path, its part of the mean waiting, wherever that waiting shows. */
    public Map<String, Double> waitingCausedBy() {
        Map<String, Double> caused = new LinkedHashMap<>();
        Analysis analysis = diagnosis.analysis();
        analysis.phases()
                .forEach(phase -> caused.put(phase.path(), analysis.causes().total(phase)));
        return Collections.unmodifiableMap(caused);
    }

    /** How many time steps, from the first, the causes of waiting cover. It is all of them unless memory is short. */
    public int stepsTraced() {
        return diagnosis.analysis().history().wholeSteps();
    }

    /** The scenario's name, description and warnings, with this variant alone. */
    public Comparison alone() {
        return comparison;
    }

    /** For Ballast's own reports. It may change at any time. */
    public Diagnosis internal() {
        return diagnosis;
    }
}
