package org.ballastsim.models.internal.pack;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;

/**
 * A model's settings for one decomposition.
 *
 * @param files the whole text of each file that has to be replaced or added, by its path in the run folder
 * @param changes the lines that today's files do not have
 * @param notes a sentence on each thing beyond its settings that the model needs, such as a new build
 */
public record NewSettings(Map<String, String> files, List<String> changes, List<String> notes) {
    public static final NewSettings NONE = new NewSettings(Map.of(), List.of(), List.of());

    /** These, and one of today's files as it is. */
    public NewSettings copying(Path file) {
        return replacing(file, String.join("\n", lines(file)) + "\n");
    }

    /** These, and a new text for one of today's files. */
    public NewSettings replacing(Path file, String text) {
        return replacing(file, String.valueOf(file.getFileName()), text);
    }

    /** The same for a file with a path of its own in the run folder. */
    public NewSettings replacing(Path file, String path, String text) {
        Set<String> before = Set.copyOf(lines(file));
        Stream<String> changed = text.lines()
                .filter(line -> !before.contains(line))
                .map(line -> line.replaceFirst("![^'\"]*$", "")
                        .replaceFirst("^[\\s,&]+", "")
                        .strip()
                        .replaceAll("\\h+", " "))
                .filter(line -> line.contains("=") && !line.startsWith("!"));
        return adding(path, text).listing(changed.toList());
    }

    /** These, and a file that today's run does not have. */
    public NewSettings adding(String name, String text) {
        Map<String, String> all = new LinkedHashMap<>(files);
        all.put(name, text);
        return new NewSettings(all, changes, notes);
    }

    /** These, with more lines among the changes. */
    public NewSettings listing(List<String> lines) {
        return new NewSettings(
                files,
                Stream.concat(changes.stream(), lines.stream()).distinct().toList(),
                notes);
    }

    public NewSettings noting(List<String> sentences) {
        return new NewSettings(
                files,
                changes,
                Stream.concat(notes.stream(), sentences.stream()).toList());
    }

    private static List<String> lines(Path file) {
        return InputFile.of(file).readText(text -> text.lines().toList());
    }
}
