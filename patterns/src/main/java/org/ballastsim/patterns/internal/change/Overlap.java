package org.ballastsim.patterns.internal.change;

import java.util.List;
import java.util.Optional;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.simulator.domain.Scope;

/** Hides an exchange behind the work that does not need it. */
final class Overlap extends Change {
    Overlap() {
        super(
                "overlap",
                "the interior of the next compute phase is worked between post and await",
                "the next compute has to be split into interior and rim, nothing before its rim may use the ghost"
                        + " cells or a collective's result, and the MPI library has to move messages while ranks"
                        + " compute");
    }

    @Override
    Optional<String> objection(PhaseSite site, Scope scope) {
        return unless(
                        site.is(phase -> phase.members().allMatch(Phase.Single::isBetweenNeighbours)
                                || !phase.algorithms().isEmpty()),
                        "is not a halo, a stencil or a collective")
                .or(() -> unless(site.is(phase -> !phase.modifiers().overlapped()), "is overlapped already"));
    }

    @Override
    List<Phase> apply(ScriptEdit edit) {
        List<Phase> overlapped = edit.adjust(
                Phase.Single::communicates,
                exchange ->
                        exchange.with(new Phase.Modifiers(exchange.modifiers().widening(), true, false)));
        if (overlapped.stream().flatMap(Phase::singles).noneMatch(Phase.Single::computes)) {
            throw edit.options().error("there is no compute phase to overlap with");
        }
        return overlapped;
    }
}
