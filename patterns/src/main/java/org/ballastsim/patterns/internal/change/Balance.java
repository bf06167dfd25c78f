package org.ballastsim.patterns.internal.change;

import java.util.List;
import java.util.Optional;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.simulator.domain.Scope;

/** Shares a phase's work equally among the ranks, which shows the most that any partition could gain in it. */
final class Balance extends Change {
    Balance() {
        super(
                "balance",
                "every rank takes the mean time in a compute phase, or in all those in a region",
                "the work has to move between ranks at no cost, so this is a bound and not a recipe");
    }

    @Override
    Optional<String> objection(PhaseSite site, Scope scope) {
        return unless(site.phase().singles().anyMatch(Phase.Single::computes), "has no compute");
    }

    @Override
    List<Phase> apply(ScriptEdit edit) {
        return edit.adjust(Phase.Single::computes, phase -> phase.with(new Phase.Modifiers(1, false, true)));
    }
}
