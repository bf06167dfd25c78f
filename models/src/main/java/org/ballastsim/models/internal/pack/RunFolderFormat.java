package org.ballastsim.models.internal.pack;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.profile.Profile;

/** Finds and reads what a model's run folders hold. A pack that has one can be tuned. */
public interface RunFolderFormat extends TunableModel {

    /** What the model calls the file of its settings, for messages. */
    String settingsName();

    /**
     * The settings of a folder. It has several if it has been used for several runs, and none if it is not this
     * model's.
     */
    default List<Path> settingsIn(Path folder) {
        return Stream.of(folder.resolve(settingsName()))
                .filter(Files::isRegularFile)
                .toList();
    }

    /** The settings that a file holds or belongs to, for a user who names it in place of its folder. */
    default Optional<Path> settingsOf(Path file) {
        return Optional.of(file).filter(settingsIn(file.resolveSibling(""))::contains);
    }

    /** The steps of a run. Its timers may tell what its settings leave open. */
    int steps(Path settings, Optional<Profile> timers);

    /** How many of a run's steps its timers cover. */
    default int timedSteps(int steps, Profile timers) {
        return steps;
    }

    /** The ranks that some settings call for, if they say. */
    OptionalInt ranks(Path settings);

    /**
     * All that two runs must share to be fitted together, by the model's names. It leaves out decomposition and length.
     */
    Map<String, String> physics(Path settings);

    /** Whether a file begins as the model's logs do, be it whole or not. */
    boolean isLog(Path file);

    /** Whether the timers of a log have all that the scenario needs. */
    default boolean isWhole(Profile timers) {
        return timers.total() > 0;
    }

    /** Says why the times of a whole log are not those of a run that can be modelled. */
    default Optional<String> fault(Path log) {
        return Optional.empty();
    }

    /** Says what shows that a log is not from a run with these settings. */
    Optional<String> mismatch(Path settings, Path log);
}
