package org.ballastsim.scenarios.internal.document;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.simulator.input.Setting;

/** Writes a scenario out whole, so that it runs from another folder. */
public final class Export {
    private static final int LINE = 110;

    private Export() {}

    /** A file as seen from a folder: relative, unless they have nothing but the root in common. */
    public static String relative(Path file, Path folder) {
        try {
            Path whole = Files.isDirectory(file)
                    ? file.toRealPath()
                    : file.toAbsolutePath().resolveSibling("").toRealPath().resolve(file.getFileName());
            Path from = folder.toRealPath();
            if (from.equals(whole)) {
                return ".";
            }
            return from.getNameCount() > 0
                            && whole.getNameCount() > 0
                            && from.getName(0).equals(whole.getName(0))
                    ? from.relativize(whole).toString()
                    : whole.toString();
        } catch (IOException absent) {
            return file.toAbsolutePath().toString();
        }
    }

    public static void write(Setting scenario, Path folder, PrintWriter out) {
        block(moved(scenario.without("extends"), folder), "", out);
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
                    file.path().map(path -> relative(path, folder)).orElse(InputFile.EXAMPLE + file.name()));
        });
        return Setting.ofMap(setting.place(), entries);
    }

    /** What fits on a line stays on one. */
    private static void block(Setting setting, String indent, PrintWriter out) {
        BiConsumer<String, Setting> entry = (lead, value) -> {
            if (value.isText()
                    || indent.length() + lead.length() + value.toString().length() < LINE) {
                out.println(indent + lead + " " + value);
            } else {
                out.println(indent + lead);
                block(value, indent + "  ", out);
            }
        };
        if (setting.isList()) {
            setting.items().forEach(item -> entry.accept("-", item));
        } else {
            setting.entries().forEach((key, value) -> entry.accept(Setting.ofText(value.place(), key) + ":", value));
        }
    }
}
