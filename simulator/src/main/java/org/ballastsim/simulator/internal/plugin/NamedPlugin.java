package org.ballastsim.simulator.internal.plugin;

import java.util.List;
import org.ballastsim.simulator.input.Plugin;

/** A built-in plug-in, whose name, description and keys are constants. */
public abstract class NamedPlugin implements Plugin {
    private final String name;
    private final String description;
    private final List<String> keys;

    protected NamedPlugin(String name, String description, String... keys) {
        this.name = name;
        this.description = description;
        this.keys = List.of(keys);
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String description() {
        return description;
    }

    @Override
    public final List<String> keys() {
        return keys;
    }
}
