package org.ballastsim.patterns.internal.change;

import java.util.List;
import org.ballastsim.patterns.internal.script.Phase;

/** Takes a phase out. */
final class Remove extends Change {
    Remove() {
        super("remove", "a phase or region is left out", "nothing may use its result");
    }

    @Override
    List<Phase> apply(ScriptEdit edit) {
        return edit.rewrite(phase -> List.of());
    }
}
