package org.ballastsim.patterns.internal.change;

import java.util.List;
import java.util.Optional;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.simulator.domain.Scope;

/** Gives a collective another algorithm. */
final class Algorithm extends Change {
    Algorithm() {
        super(
                "algorithm",
                "a collective uses another algorithm",
                "the MPI library has to offer it, or the model to carry it; sums may then round differently",
                "use");
    }

    @Override
    Optional<String> objection(PhaseSite site, Scope scope) {
        return unless(site.is(phase -> !phase.algorithms().isEmpty()), "is not a collective");
    }

    @Override
    List<Phase> apply(ScriptEdit edit) {
        return edit.adjust(
                Phase.Single::communicates,
                phase -> phase.withOptions(phase.options()
                        .with("algorithm", edit.options().require("use").oneOf("algorithm", phase.algorithms()))));
    }
}
