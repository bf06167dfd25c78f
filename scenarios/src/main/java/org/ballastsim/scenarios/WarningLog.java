package org.ballastsim.scenarios;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Passes each warning on once, though several variants may raise it, and keeps them for the result. */
final class WarningLog implements Monitor {
    private final Monitor listener;
    private final Set<String> warnings = new LinkedHashSet<>();

    WarningLog(Monitor listener) {
        this.listener = listener;
    }

    @Override
    public void warning(String warning) {
        if (warnings.add(warning)) {
            listener.warning(warning);
        }
    }

    @Override
    public void progress(String task, double done) {
        listener.progress(task, done);
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }
}
