package org.ballastsim.models.internal.pack;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;

/** Lists what a run left behind. */
public final class RunFiles {
    private RunFiles() {}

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
