package org.ballastsim.patterns.internal;

import java.util.List;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.simulator.input.Setting;

/** One entry of a script. */
public sealed interface Phase {
    /** The names of its regions and its own, joined by {@code /}. */
    String path();

    /** Its keys, {@code repeat} and {@code every} among them. */
    Setting options();

    /** A phase that does something. */
    record Single(String path, Setting options, PhaseType type) implements Phase {}

    /** A named group. */
    record Region(String path, Setting options, List<Phase> phases) implements Phase {}
}
