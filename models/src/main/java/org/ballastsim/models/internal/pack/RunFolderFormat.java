package org.ballastsim.models.internal.pack;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.simulator.domain.Partition;

/** Reads a model's run folders into a scenario, and writes its settings back. A pack that has one can be tuned. */
public interface RunFolderFormat {
    /** The steps that some settings ask for. */
    int steps(Path settings);

    /**
     * All that two runs must share to be fitted together, by the model's names. It leaves out decomposition and length.
     */
    Map<String, String> physics(Path settings);

    /** Whether a file begins as the model's logs do, be it whole or not. */
    boolean isLog(Path file);

    /** Whether the timers of a log go on to the end of their table. */
    boolean isWhole(Profile timers);

    /** Says what shows that a log is not from a run with these settings. */
    Optional<String> mismatch(Path settings, Path log);

    /** The names of the fields that the user may supply. */
    List<String> fieldNames();

    /** A scenario with a variant for each run, and a prior for each cost. */
    ScenarioDraft scenario(List<RunFolder> runs, InitOptions options);

    /** The partitioner's keys that tuning varies, each with its values; with none, they are those of {@code auto}. */
    Map<String, List<?>> choices(PartitionRequest today, int ranks);

    /**
     * The settings of today's run with another decomposition, and nothing else changed.
     *
     * @param origin the run whose variant that partition was made for, or was derived from
     */
    String settings(RunFolder today, RunFolder origin, Partition partition, PartitionRequest request);

    /** A sentence on each thing beyond its settings that the model needs for a partition, such as a new build. */
    List<String> notes(Partition partition, PartitionRequest request);
}
