package org.ballastsim.patterns.internal.change;

import java.util.List;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** Adds phases, such as a barrier that shows where waiting comes from. */
final class Insert extends NamedPlugin implements UnrestrictedChange {
    Insert() {
        super("insert", "new phases go before or after one", "before", "after");
    }

    @Override
    public String requires() {
        return "every rank has to pass that point equally often";
    }

    @Override
    public List<Phase> apply(ScriptEdit edit) {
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
