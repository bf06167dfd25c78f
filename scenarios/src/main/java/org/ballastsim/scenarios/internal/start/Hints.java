package org.ballastsim.scenarios.internal.start;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What the user has said about the files.
 *
 * @param folder where the scenario will lie
 * @param variable the mask's, in a NetCDF file
 * @param size of a grid whose file does not say
 * @param type of a raw binary file
 * @param ranks how many to use
 */
public record Hints(
        Path folder,
        Optional<String> variable,
        Optional<List<Integer>> size,
        Optional<String> type,
        OptionalInt ranks) {
    /** A file's name as YAML, relative to the scenario unless they have nothing but the root in common. */
    String name(Path file) {
        try {
            Path whole = Files.isDirectory(file)
                    ? file.toRealPath()
                    : file.toAbsolutePath().resolveSibling("").toRealPath().resolve(file.getFileName());
            Path from = folder.toRealPath();
            Path relative = from.relativize(whole);
            return Draft.quoted((relative.startsWith("..")
                                    && from.getNameCount() > 0
                                    && !from.getName(0).equals(whole.getName(0))
                            ? whole
                            : from.equals(whole) ? Path.of(".") : relative)
                    .toString());
        } catch (IOException absent) {
            return Draft.quoted(file.toAbsolutePath().toString());
        }
    }
}
