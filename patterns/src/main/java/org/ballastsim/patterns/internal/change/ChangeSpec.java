package org.ballastsim.patterns.internal.change;

import org.ballastsim.simulator.input.Setting;

/** One entry of a variant's {@code changes}: its kind, and its keys, which only that kind reads. */
public record ChangeSpec(Change kind, Setting options) {
    /** The entry as YAML on one line. */
    @Override
    public String toString() {
        return options.toString();
    }
}
