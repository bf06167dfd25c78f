package org.ballastsim.patterns.internal.change;

import java.util.List;
import java.util.Optional;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** A kind of change, which a variant picks by using its name as a key. */
public abstract class Change extends NamedPlugin {
    private final String requires;

    Change(String name, String description, String requires, String... keys) {
        super(name, description, keys);
        this.requires = requires;
    }

    /** What the real code must satisfy for the change to be legal. */
    public String requires() {
        return requires;
    }

    /**
     * Why it cannot apply to a phase, in words that follow the phase's path. Empty if it can, as most changes do
     * anywhere.
     */
    Optional<String> objection(PhaseSite site, Scope scope) {
        return Optional.empty();
    }

    /** Returns the script's phases after the change. */
    abstract List<Phase> apply(ScriptEdit edit);

    /** An objection, if a condition does not hold. */
    static Optional<String> unless(boolean holds, String objection) {
        return holds ? Optional.empty() : Optional.of(objection);
    }
}
