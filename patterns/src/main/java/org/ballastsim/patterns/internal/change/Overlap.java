package org.ballastsim.patterns.internal.change;

import java.util.List;
import java.util.Optional;
import org.ballastsim.patterns.internal.Phase;
import org.ballastsim.patterns.internal.Site;
import org.ballastsim.simulator.domain.Scope;

/** Hides an exchange behind the work that does not need it. */
final class Overlap implements Change {
    @Override
    public String name() {
        return "overlap";
    }

    @Override
    public String description() {
        return "the interior of the next compute phase is worked between post and await";
    }

    @Override
    public List<String> keys() {
        return List.of();
    }

    @Override
    public String requires() {
        return "the next compute has to be split into interior and rim, nothing before its rim may use the ghost cells,"
                + " and the MPI library has to move messages while ranks compute";
    }

    @Override
    public Optional<String> objection(Site site, Scope scope) {
        return Change.unless(
                        site.is(phase -> phase.members().allMatch(Phase.Single::isBetweenNeighbours)),
                        "is not a halo or a stencil")
                .or(() -> Change.unless(site.is(phase -> !phase.twist().overlapped()), "is overlapped already"));
    }

    @Override
    public List<Phase> apply(Edit edit) {
        List<Phase> overlapped = edit.adjust(
                Phase.Single::isExchange,
                exchange -> exchange.with(new Phase.Twist(exchange.twist().widening(), true, false)));
        if (overlapped.stream().flatMap(Phase::singles).noneMatch(Phase.Single::computes)) {
            throw edit.options().error("there is no compute phase to overlap with");
        }
        return overlapped;
    }
}
