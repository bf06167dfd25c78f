package org.ballastsim.patterns.internal.change;

import java.util.List;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** Puts other phases in the place of one. */
final class Replace extends NamedPlugin implements UnrestrictedChange {
    Replace() {
        super("replace", "other phases take the place of a phase or region, its repeat and every included", "with");
    }

    @Override
    public String requires() {
        return "the new phases have to give all that was used of the old one's result";
    }

    @Override
    public List<Phase> apply(ScriptEdit edit) {
        if (edit.targets().size() > 1) {
            throw edit.options().error("replace takes one path; write a change for each, or remove the others");
        }
        return edit.addBeside(edit.targets().get(0), edit.options().require("with"), false, false);
    }
}
