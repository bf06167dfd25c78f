package org.ballastsim.models.internal.pack;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.ballastsim.formats.internal.field.MaskFile;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;

/** What the user has told {@code ballast init}, for a scenario that will lie in {@code folder}. */
public record InitOptions(
        Path folder,
        Optional<Path> mask,
        Optional<Path> grid,
        MaskFile.Options reading,
        OptionalInt ranks,
        Optional<Log> log,
        Consumer<String> warnings) {
    /** A profile, and how many time steps it is thought to cover. */
    public record Log(Path file, Profile profile, int steps) {
        public Log {
            if (!(profile.total() > 0 && steps > 0)) {
                throw new BadInputException(
                        file + ": a log needs a run time, such as a column named total, and --steps above 0");
            }
        }
    }

    /** Takes the number of ranks from the log, unless it is given. */
    public InitOptions {
        ranks = ranks.isEmpty() && log.isPresent() ? log.get().profile().ranks() : ranks;
    }

    /** A map that names a file as the scenario will see it, and has some more keys. */
    public Setting naming(Path file, Map<String, String> keys) {
        return MaskFile.field(InputFile.relative(file, folder), keys);
    }
}
