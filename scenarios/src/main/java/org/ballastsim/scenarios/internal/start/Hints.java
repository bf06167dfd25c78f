package org.ballastsim.scenarios.internal.start;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.ballastsim.scenarios.internal.document.Export;

/**
 * What the user has said about the files.
 *
 * @param folder where the scenario will lie
 * @param variable the mask's, in a NetCDF file
 * @param size of a grid whose file does not say
 * @param type of a raw binary file
 * @param ranks how many to use
 * @param log a profile of the run
 */
public record Hints(
        Path folder,
        Optional<String> variable,
        Optional<List<Integer>> size,
        Optional<String> type,
        OptionalInt ranks,
        Optional<Timers> log) {
    /** A file's name as YAML, relative to the scenario unless they have nothing but the root in common. */
    String name(Path file) {
        return Draft.quoted(Export.relative(file, folder));
    }

    /** A profile, and the names of its timers, the largest first, and how many steps it is thought to cover. */
    public record Timers(Path file, List<String> names, int steps) {}
}
