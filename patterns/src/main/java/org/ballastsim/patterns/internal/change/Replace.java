package org.ballastsim.patterns.internal.change;

import java.util.List;
import org.ballastsim.patterns.internal.script.Phase;

/** Puts other phases in the place of one. */
final class Replace extends Change {
    Replace() {
        super(
                "replace",
                "other phases take the place of a phase or region, its repeat and every included",
                "the new phases have to give all that was used of the old one's result",
                "with");
    }

    @Override
    List<Phase> apply(ScriptEdit edit) {
        if (edit.targets().size() > 1) {
            throw edit.options().error("replace takes one path; write a change for each, or remove the others");
        }
        return edit.addBeside(edit.targets().get(0), edit.options().require("with"), false, false);
    }
}
