package org.ballastsim.patterns.internal.change;

import java.util.List;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** Takes a phase out. */
final class Remove extends NamedPlugin implements UnrestrictedChange {
    Remove() {
        super("remove", "a phase or region is left out");
    }

    @Override
    public String requires() {
        return "nothing may use its result";
    }

    @Override
    public List<Phase> apply(ScriptEdit edit) {
        return edit.rewrite(phase -> List.of());
    }
}
