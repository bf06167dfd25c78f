package org.ballastsim.scenarios.internal.document;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.tree.YamlWriter;
import org.ballastsim.simulator.input.Setting;

/** Writes a scenario out whole, so that it runs from another folder. */
public final class ScenarioWriter {
    private static final int LINE = 110;

    private ScenarioWriter() {}

    public static void write(Setting scenario, Path folder, PrintWriter out) {
        out.print(YamlWriter.write(wrapped(moved(scenario.without("extends"), folder), -2, 2 * LINE)));
    }

    private static Setting moved(Setting setting, Path folder) {
        if (setting.isText()) {
            return setting;
        }
        if (setting.isList()) {
            return Setting.ofList(
                    setting.place(),
                    setting.items().stream().map(item -> moved(item, folder)).toList());
        }
        Map<String, Setting> entries = new LinkedHashMap<>(setting.entries());
        entries.replaceAll((key, value) -> {
            boolean isFile = value.isText()
                    && !value.text().isEmpty()
                    && Documents.FILE_KEYS.contains(key)
                    && !Machines.PRESETS.contains(value.text())
                    && InputFile.namedBy(value).exists();
            if (!isFile) {
                return moved(value, folder);
            }
            InputFile file = InputFile.namedBy(value);
            return Setting.ofText(
                    value.place(),
                    file.path().map(path -> InputFile.relative(path, folder)).orElse(InputFile.EXAMPLE + file.name()));
        });
        return Setting.ofMap(setting.place(), entries);
    }

    /** Opens up a map or a list that would not fit on its line, so that it is written with an entry on each. */
    private static Object wrapped(Setting setting, int indent, int lead) {
        if (setting.isText() || indent + lead + setting.toString().length() < LINE) {
            return setting;
        }
        if (setting.isList()) {
            return setting.items().stream()
                    .map(item -> wrapped(item, indent + 2, 1))
                    .toList();
        }
        Map<String, Object> entries = new LinkedHashMap<>();
        setting.entries().forEach((key, value) -> entries.put(key, wrapped(value, indent + 2, key.length() + 1)));
        return entries;
    }
}
