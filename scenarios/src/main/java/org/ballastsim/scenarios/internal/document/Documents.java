package org.ballastsim.scenarios.internal.document;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.Encodings;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.tree.JsonReader;
import org.ballastsim.formats.internal.tree.YamlReader;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Source;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.expression.Namespace;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.limit.Limits;

/** Loads a scenario file, and those that it extends. */
public final class Documents {
    private static final String VERSION = "1";
    private static final int LONGEST_CHAIN = 64;

    static final Set<String> FILE_KEYS = Stream.concat(
                    Stream.of("file", "graph", "mesh", "extends", "machine", "placement", "scenario"),
                    ModelPacks.partitioners().stream().flatMap(model -> model.fileKeys().stream()))
            .collect(Collectors.toUnmodifiableSet());

    private Documents() {}

    public static Setting load(InputFile file) {
        return load(file, new LinkedHashSet<>());
    }

    public static Setting parse(String yaml, Source source) {
        return extended(YamlReader.read(yaml, new Place(source, 1, "")), new LinkedHashSet<>());
    }

    private static Setting load(InputFile file, Set<String> chain) {
        String text = file.read(stream -> {
            byte[] bytes = stream.readNBytes(Limits.SCENARIO_BYTES + 1);
            if (bytes.length > Limits.SCENARIO_BYTES) {
                throw file.error("the scenario is larger than the limit of " + (Limits.SCENARIO_BYTES >> 20)
                        + " MiB; put long data in a file of its own, and name it as a field");
            }
            return Encodings.decode(bytes, file);
        });
        chain.add(file.identity());
        // JSON may be indented with tabs, which YAML forbids.
        boolean json = file.extension().equals("json");
        try {
            return extended(json ? JsonReader.read(text, file.line(1)) : YamlReader.read(text, file.line(1)), chain);
        } catch (OutOfMemoryError full) {
            throw file.error(Heap.exhausted());
        }
    }

    private static Setting extended(Setting document, Set<String> chain) {
        if (!document.isMap()) {
            throw document.error("this is not a scenario, which has keys such as domain, phases and machine");
        }
        checkVersion(document);
        Optional<Setting> parent = document.find("extends");
        if (parent.isEmpty()) {
            return document;
        }
        InputFile file = Examples.orFile(parent.get());
        if (chain.contains(file.identity())) {
            throw parent.get().error(file.name() + " ends up extending itself; remove one extends");
        }
        if (chain.size() >= LONGEST_CHAIN) {
            throw parent.get().error("the chain of extends is longer than the limit of " + LONGEST_CHAIN);
        }
        return Setting.ofMap(
                document.place(), Overlay.of(load(file, chain), document).entries());
    }

    /** Every name that may be in use: the words of all values, and the fields that models' partitioners look up. */
    public static Set<String> words(Setting setting) {
        Set<String> words = Namespace.words(setting).collect(Collectors.toCollection(HashSet::new));
        ModelPacks.partitioners().stream()
                .filter(model -> words.contains(model.name()))
                .forEach(model -> words.addAll(model.fieldNames()));
        return words;
    }

    /** The files on disk that some settings come from or name. */
    public static Set<Path> files(Setting setting) {
        Set<Path> files = new HashSet<>();
        addFiles(setting, files);
        return files;
    }

    private static void addFiles(Setting setting, Set<Path> files) {
        Source source = setting.place().source();
        if (source.folder() != null) {
            files.add(Path.of(source.name()));
        }
        if (setting.isList()) {
            setting.items().forEach(item -> addFiles(item, files));
        } else if (setting.isMap()) {
            setting.entries().forEach((key, value) -> {
                if (value.isText() && !value.text().isEmpty() && FILE_KEYS.contains(key)) {
                    InputFile.namedBy(value).path().ifPresent(path -> addFile(path, files));
                }
                addFiles(value, files);
            });
        }
    }

    /** A FESOM mesh is a folder of files, of which the scenario names one at most. */
    private static void addFile(Path path, Set<Path> files) {
        files.add(path);
        if (Files.isDirectory(path) || path.toString().endsWith("2d.out")) {
            Stream.of("nod2d", "elem2d", "nlvls", "elvls", "aux3d")
                    .map(name -> (Files.isDirectory(path) ? path.resolve("any") : path).resolveSibling(name + ".out"))
                    .forEach(files::add);
        }
    }

    public static void checkVersion(Setting document) {
        Setting version = document.getOr("version", VERSION);
        if (!version.text().matches(VERSION + "(\\.0)?")) {
            throw version.error("this Ballast reads scenarios of version " + VERSION + ", not "
                    + Wording.quote(version.text()) + "; correct the number, or use a newer Ballast");
        }
    }
}
