package org.ballastsim.models.internal.pack;

import java.util.List;
import java.util.function.Consumer;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.simulator.input.Setting;

/** A model's partitioner, with what the checks on a scenario have to know of its options. */
public interface ModelPartitioner extends Partitioner {
    /** The fields that it looks up by name, and that are therefore in use though no expression names them. */
    default List<String> fieldNames() {
        return List.of();
    }

    /** Those of its keys whose values may name files. */
    default List<String> fileKeys() {
        return List.of();
    }

    /** Warns of variants that cannot fairly be compared. It is given the options of each variant that uses it. */
    default void warnOfMismatches(List<Setting> options, Consumer<String> warnings) {}
}
