package org.ballastsim.models.internal.pack;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.ballastsim.formats.internal.field.MaskFile;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;

/**
 * What the user has told {@code ballast init} or {@code tune}, for a scenario that will lie in {@code folder}.
 *
 * @param machine the name of a preset, or a file
 * @param fields each as FILE or FILE:VARIABLE, by the name that the model's pack knows it by
 */
public record InitOptions(
        Path folder,
        Optional<Path> mask,
        Optional<Path> grid,
        MaskFile.Options reading,
        OptionalInt ranks,
        Optional<Log> log,
        Optional<String> machine,
        Map<String, String> fields,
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

    /** These options for one run, whose ranks are those of its log. */
    public InitOptions withLog(Optional<Log> otherLog) {
        return new InitOptions(folder, mask, grid, reading, OptionalInt.empty(), otherLog, machine, fields, warnings);
    }

    /**
     * The field of this name, if the user gave it. In a NetCDF file, its variable is {@code usual} unless one is named.
     */
    public Optional<Setting> field(String name, String usual) {
        return Optional.ofNullable(fields.get(name)).map(given -> {
            int colon = Files.exists(Path.of(given)) ? -1 : given.lastIndexOf(':');
            Path file = Path.of(colon < 0 ? given : given.substring(0, colon));
            // Reading it now refuses a missing file under the name that the user typed.
            InputFile.of(file).read(InputStream::read);
            return naming(
                    file,
                    colon >= 0
                            ? Map.of("variable", given.substring(colon + 1))
                            : NetCdf.isOne(InputFile.of(file)) ? Map.of("variable", usual) : Map.of());
        });
    }

    /** A map that names a file as the scenario will see it, and has some more keys. */
    public Setting naming(Path file, Map<String, String> keys) {
        return MaskFile.field(InputFile.relative(file, folder), keys);
    }
}
