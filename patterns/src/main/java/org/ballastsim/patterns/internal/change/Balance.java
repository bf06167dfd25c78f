package org.ballastsim.patterns.internal.change;

import java.util.List;
import java.util.Optional;
import org.ballastsim.patterns.internal.Phase;
import org.ballastsim.patterns.internal.Site;
import org.ballastsim.simulator.domain.Scope;

/** The most that any partition could gain in one phase. */
final class Balance implements Change {
    @Override
    public String name() {
        return "balance";
    }

    @Override
    public String description() {
        return "every rank takes the mean time in a compute phase, or in all those in a region";
    }

    @Override
    public List<String> keys() {
        return List.of();
    }

    @Override
    public String requires() {
        return "the work has to move between ranks at no cost, so this is a bound and not a recipe";
    }

    @Override
    public Optional<String> objection(Site site, Scope scope) {
        return Change.unless(site.phase().singles().anyMatch(Phase.Single::computes), "has no compute");
    }

    @Override
    public List<Phase> apply(Edit edit) {
        return edit.adjust(Phase.Single::computes, phase -> phase.with(new Phase.Twist(1, false, true)));
    }
}
