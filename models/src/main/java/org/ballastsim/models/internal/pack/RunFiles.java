package org.ballastsim.models.internal.pack;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;

/** Lists what a run left behind. */
public final class RunFiles {
    private RunFiles() {}

    /**
     * The file of this name beside another, if there is one. The name comes from a model's settings, and may be
     * anything.
     */
    public static Optional<Path> beside(Path file, String name) {
        return Optional.of(name.replace("\0", "")).map(file::resolveSibling).filter(Files::isRegularFile);
    }

    /** Whether the last name of a file matches a pattern. */
    public static boolean isNamed(Path file, String pattern) {
        return String.valueOf(file.getFileName()).matches(pattern);
    }

    /** The plain files of a folder, in order of their names. None if there is no such folder. */
    public static List<Path> in(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException | UncheckedIOException unreadable) {
            throw InputFile.of(folder).error("the folder cannot be read; is there permission to?");
        }
    }
}
