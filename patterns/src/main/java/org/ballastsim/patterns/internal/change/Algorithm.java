package org.ballastsim.patterns.internal.change;

import java.util.List;
import java.util.Optional;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** Gives a collective another algorithm. */
final class Algorithm extends NamedPlugin implements Change {
    Algorithm() {
        super("algorithm", "a collective uses another algorithm", "use");
    }

    @Override
    public String requires() {
        return "the MPI library has to offer it, or the model to carry it; sums may then round differently";
    }

    @Override
    public Optional<String> objection(PhaseSite site, Scope scope) {
        return Change.unless(site.is(phase -> !phase.algorithms().isEmpty()), "is not a collective");
    }

    @Override
    public List<Phase> apply(ScriptEdit edit) {
        return edit.adjust(
                Phase.Single::communicates,
                phase -> phase.withOptions(phase.options()
                        .with("algorithm", edit.options().require("use").oneOf("algorithm", phase.algorithms()))));
    }
}
