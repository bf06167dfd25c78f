package org.ballastsim.models.internal.pack;

import java.util.List;
import java.util.Map;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.simulator.domain.Partition;

/** Makes a scenario of a model's runs, and writes its settings back. */
public interface TunableModel {
    /** The key of {@link #choices} whose values are whole partitioners. */
    String PARTITIONER = "partitioner";

    /** The model's name. */
    String title();

    /** The names of the fields that the user may supply. */
    default List<String> fieldNames() {
        return List.of();
    }

    /** A scenario with a variant for each run, and a prior for each cost. */
    ScenarioDraft scenario(List<RunFolder> runs, InitOptions options);

    /**
     * The partitioner's keys that tuning varies, or {@code ranks}, each with its values; with none, they are those of
     * {@code auto}.
     */
    default Map<String, List<?>> choices(Partition today, PartitionRequest request, int ranks) {
        return Map.of("layout", List.of());
    }

    /**
     * The settings of today's run with another decomposition, and nothing else changed.
     *
     * @param origin the run whose variant that partition was made for, or was derived from
     */
    NewSettings settings(RunFolder today, RunFolder origin, Partition partition, PartitionRequest request);

    /** The settings of today's run, if its own partition is the one that is offered. */
    default NewSettings kept(RunFolder today, Partition partition, PartitionRequest request) {
        return NewSettings.NONE.copying(today.settings());
    }
}
