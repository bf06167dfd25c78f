package org.ballastsim.scenarios.internal.spec;

import java.util.Map;
import java.util.stream.Stream;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.tuned.TunedPartitioner;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.plugin.Registry;

/** A partitioner, and the keys that only it reads. */
public record PartitionerSpec(Partitioner type, Setting options) {
    /** A bare name is short for {@code {type: name}}. */
    static PartitionerSpec read(Setting written, Registry<Partitioner> known) {
        Setting options = written.isText() ? Setting.ofMap(written.place(), Map.of("type", written)) : written;
        Setting name = options.require("type");
        Partitioner type = known.get(name.text(), name.place());
        options.allowOnly(Stream.concat(Stream.of("type"), type.keys().stream()).toList());
        return new PartitionerSpec(type, options);
    }

    /** The same partitioner, left to choose some of its options itself. */
    public PartitionerSpec without(String... keys) {
        return new PartitionerSpec(type, options.without(keys));
    }

    /** Whether its partition depends on the whole run, with its changes, machine and placement. */
    public boolean simulates() {
        return type instanceof TunedPartitioner;
    }
}
