package org.ballastsim.models.internal.fms;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.formats.internal.text.Numbers;
import org.ballastsim.models.internal.pack.NewSettings;
import org.ballastsim.models.internal.pack.RunFiles;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/**
 * The parameter files of MOM6 or of SIS2, which are read as one. A line is NAME = VALUE or #define NAME VALUE, and one
 * that starts with #override replaces an earlier value.
 */
final class MomParameters {
    private static final Pattern LINE =
            Pattern.compile("(#override\\h+)?(?:#(define|undef)\\h+)?([A-Za-z][\\w%]*+)\\h*+(=?)\\h*+(.*)");
    private static final Pattern COMMENT = Pattern.compile("(\"[^\"\\n]*+\"|'[^'\\n]*+')|!.*+|(?s:/\\*.*?\\*/)");

    /** One line that gives a value. Lines count from 0. */
    private record Assignment(Path file, int line, String name, Setting value, boolean overrides) {}

    private final List<Path> files;
    private final List<Assignment> all = new ArrayList<>();
    private final Map<String, Assignment> inEffect = new LinkedHashMap<>();

    MomParameters(List<Path> files) {
        this.files = files;
        files.forEach(this::read);
    }

    private static List<String> lines(Path file) {
        return InputFile.of(file).readText(text -> text.lines().toList());
    }

    private void read(Path file) {
        // A comment leaves its line ends behind, so that each line keeps its number.
        List<String> lines = COMMENT.matcher(String.join("\n", lines(file)))
                .replaceAll(found -> found.group(1) == null ? found.group().replaceAll("[^\\n]", "") : "$1")
                .lines()
                .toList();
        String block = "";
        for (int n = 0; n < lines.size(); n++) {
            String text = lines.get(n).replaceAll("\\h", " ").strip();
            Matcher line = LINE.matcher(text);
            if (text.matches("\\w+%|%\\w*")) {
                block = text.startsWith("%") ? "" : text;
            } else if (line.matches()
                    && (line.group(2) != null || !line.group(4).isEmpty())) {
                String value = "undef".equals(line.group(2))
                        ? "False"
                        : line.group(5).isEmpty() ? "True" : line.group(5).replaceAll("[\"']", "");
                String name = block + line.group(3);
                add(new Assignment(
                        file,
                        n,
                        name,
                        Setting.ofText(InputFile.of(file).line(n + 1).child(name, n + 1), value),
                        line.group(1) != null));
            }
        }
    }

    private void add(Assignment next) {
        all.add(next);
        Assignment earlier = inEffect.get(next.name);
        if (earlier == null || next.overrides) {
            inEffect.put(next.name, next);
        } else if (!earlier.overrides && !plain(earlier.value).equals(plain(next.value))) {
            throw next.value.error("this differs from the value at " + earlier.value.place()
                    + ", on which the model stops; start the line with #override");
        }
    }

    private static String plain(Setting value) {
        return Numbers.words(value.text().replace(',', ' ')).stream()
                .map(word -> Numbers.parse(word).stream()
                        .filter(Double::isFinite)
                        .mapToObj(Wording::exact)
                        .findFirst()
                        .orElse(word.replaceAll("(?i)^\\.?true\\.?$", "True")
                                .replaceAll("(?i)^\\.?false\\.?$", "False")))
                .collect(Collectors.joining(", "));
    }

    List<Path> files() {
        return files;
    }

    NamelistGroup values() {
        return new NamelistGroup(name -> Optional.ofNullable(inEffect.get(name)).map(Assignment::value));
    }

    /** The values of all names, as texts that are equal however a number or a logical was spelled. */
    Map<String, String> assignments() {
        Map<String, String> plain = new LinkedHashMap<>();
        inEffect.forEach((name, assignment) -> plain.put(name, plain(assignment.value)));
        return plain;
    }

    /** Two whole numbers, which are 0 where they are not set. */
    int[] pair(String name) {
        return Arrays.copyOf(
                values().find(name).stream()
                        .flatMap(value -> Numbers.words(value.text().replace(',', ' ')).stream()
                                .map(word -> Setting.ofText(value.place(), word)))
                        .mapToInt(NamelistGroup::whole)
                        .toArray(),
                2);
    }

    /**
     * Adds to some settings the files in which some names get other values. Their present lines become comments, and
     * the new ones end the file that is named for the layout, or else the last. An empty value leaves a name unset.
     */
    NewSettings with(NewSettings settings, Map<String, String> values, Function<Path, String> path) {
        Path target = files.stream()
                .filter(file -> RunFiles.isNamed(file, ".*layout.*"))
                .findFirst()
                .orElse(files.get(files.size() - 1));
        NewSettings edited = settings;
        for (Path file : files) {
            List<String> lines = new ArrayList<>(lines(file));
            List<Assignment> old = all.stream()
                    .filter(line -> line.file.equals(file) && values.containsKey(line.name))
                    .toList();
            old.forEach(line -> lines.set(line.line, "!" + lines.get(line.line)));
            if (file.equals(target)) {
                values.entrySet().stream()
                        .filter(value -> !value.getValue().isEmpty())
                        .forEach(value -> lines.add(value.getKey() + " = " + value.getValue()));
            }
            edited = old.isEmpty() && !file.equals(target)
                    ? edited
                    : edited.replacing(file, path.apply(file), String.join("\n", lines) + "\n");
        }
        return edited;
    }
}
