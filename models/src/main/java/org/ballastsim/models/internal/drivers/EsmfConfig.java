package org.ballastsim.models.internal.drivers;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.models.internal.pack.NewSettings;
import org.ballastsim.models.internal.pack.coupled.Sequence;
import org.ballastsim.simulator.input.Setting;

/**
 * A file in ESMF's format for settings: values after a label and a colon, and tables from {@code label::} to {@code
 * ::}.
 */
final class EsmfConfig {
    private static final Pattern VALUE = Pattern.compile("(\\w+)\\s*[:=]\\s*([^:].*)");

    private final Path path;
    private final List<String> lines;
    private final Map<String, Setting> values = new LinkedHashMap<>();
    private final List<Setting> runSequence = new ArrayList<>();

    EsmfConfig(Path path) {
        this.path = path;
        InputFile file = InputFile.of(path);
        lines = file.readText(text -> text.lines().toList());
        boolean inSequence = false;
        for (int n = 0; n < lines.size(); n++) {
            String line =
                    lines.get(n).replaceFirst("#.*", "").replaceAll("\\h+", " ").strip();
            Matcher value = VALUE.matcher(line);
            if (line.endsWith("::")) {
                inSequence = line.equals("runSeq::");
            } else if (inSequence && !line.isEmpty()) {
                runSequence.add(Setting.ofText(file.line(n + 1), line));
            } else if (value.matches()) {
                values.putIfAbsent(
                        value.group(1),
                        Setting.ofText(
                                file.line(n + 1).child(value.group(1), n + 1),
                                value.group(2).replace("\"", "")));
            }
        }
        if (inSequence) {
            throw file.error("runSeq:: does not end with ::; is the file cut short?");
        }
    }

    Path path() {
        return path;
    }

    Set<String> keys() {
        return values.keySet();
    }

    /** The first value of each name, whichever table it is in. */
    NamelistGroup values() {
        return new NamelistGroup(key -> Optional.ofNullable(values.get(key)));
    }

    Sequence sequence() {
        return RunSequence.read(runSequence, InputFile.of(path));
    }

    /** Adds to some settings this file with other values for some of its names. */
    NewSettings with(NewSettings settings, Map<String, String> others) {
        List<String> edited = new ArrayList<>(lines);
        List<String> changes = new ArrayList<>();
        others.forEach((key, value) -> {
            Setting old = values.get(key);
            if (old == null) {
                edited.add(key + ": " + value);
                changes.add(key + ": " + value);
            } else if (!old.text().equals(value)) {
                int line = old.place().line() - 1;
                edited.set(line, lines.get(line).replaceFirst("([:=]\\h*)[^#]*?(\\h*(?:#.*)?)$", "$1" + value + "$2"));
                changes.add(edited.get(line)
                        .replaceFirst("#.*", "")
                        .replaceAll("\\h+", " ")
                        .strip());
            }
        });
        return settings.adding(CaseFiles.name(path), String.join("\n", edited) + "\n")
                .listing(changes);
    }
}
