package org.ballastsim.patterns.internal.change;

import java.util.List;
import org.ballastsim.patterns.internal.Phase;

/** Takes a phase out. */
final class Remove implements FreeEdit {
    @Override
    public String name() {
        return "remove";
    }

    @Override
    public String description() {
        return "a phase or region is left out";
    }

    @Override
    public List<String> keys() {
        return List.of();
    }

    @Override
    public String requires() {
        return "nothing may use its result";
    }

    @Override
    public List<Phase> apply(Edit edit) {
        return edit.rewrite(phase -> List.of());
    }
}
