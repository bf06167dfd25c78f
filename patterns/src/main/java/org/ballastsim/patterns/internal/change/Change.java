package org.ballastsim.patterns.internal.change;

import java.util.List;
import java.util.Optional;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Plugin;

/** A kind of change, which a variant picks by using its name as a key. */
public interface Change extends Plugin {
    /** Why it cannot apply to a phase, to follow the phase's path; empty if it can. */
    Optional<String> objection(PhaseSite site, Scope scope);

    /** The script after the change. */
    List<Phase> apply(ScriptEdit edit);

    /** What the real code must satisfy. */
    String requires();

    /** An objection, if a condition does not hold. */
    static Optional<String> unless(boolean holds, String objection) {
        return holds ? Optional.empty() : Optional.of(objection);
    }
}
