package org.ballastsim.patterns.internal.change;

import java.util.List;
import java.util.Optional;
import org.ballastsim.patterns.internal.Phase;
import org.ballastsim.patterns.internal.Site;
import org.ballastsim.simulator.domain.Scope;

/** Gives a collective another algorithm. */
final class Algorithm implements Change {
    @Override
    public String name() {
        return "algorithm";
    }

    @Override
    public String description() {
        return "a collective uses another algorithm";
    }

    @Override
    public List<String> keys() {
        return List.of("use");
    }

    @Override
    public String requires() {
        return "the MPI library has to offer it, or the model to carry it; sums may then round differently";
    }

    @Override
    public Optional<String> objection(Site site, Scope scope) {
        return Change.unless(site.is(phase -> !phase.algorithms().isEmpty()), "is not a collective");
    }

    @Override
    public List<Phase> apply(Edit edit) {
        return edit.adjust(
                Phase.Single::communicates,
                phase -> phase.withOptions(phase.options()
                        .with("algorithm", edit.options().require("use").oneOf("algorithm", phase.algorithms()))));
    }
}
