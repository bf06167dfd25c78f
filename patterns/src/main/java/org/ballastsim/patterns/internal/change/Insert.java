package org.ballastsim.patterns.internal.change;

import java.util.List;
import org.ballastsim.patterns.internal.script.Phase;

/** Adds phases, such as a barrier that shows where waiting comes from. */
final class Insert extends Change {
    Insert() {
        super(
                "insert",
                "new phases go before or after one",
                "every rank has to pass that point equally often",
                "before",
                "after");
    }

    @Override
    List<Phase> apply(ScriptEdit edit) {
        boolean before = edit.options().find("before").isPresent();
        if (before == edit.options().find("after").isPresent()) {
            throw edit.options().error("say where, with one of before: PATH and after: PATH");
        }
        return edit.addBeside(
                edit.options().require(before ? "before" : "after"),
                edit.options().require(name()),
                before,
                true);
    }
}
