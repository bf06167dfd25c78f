package org.ballastsim.patterns.internal.change;

import java.util.Optional;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.simulator.domain.Scope;

/** A change that can apply to any phase or region, and whose legality only its author can judge. */
interface UnrestrictedChange extends Change {
    @Override
    default Optional<String> objection(PhaseSite site, Scope scope) {
        return Optional.empty();
    }
}
