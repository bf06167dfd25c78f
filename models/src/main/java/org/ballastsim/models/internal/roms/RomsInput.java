package org.ballastsim.models.internal.roms;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.formats.internal.text.Numbers;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;

/**
 * The input file of ROMS. A key has its values after = or ==, one for each grid, and \\ or | goes on in the next line.
 */
final class RomsInput {
    private static final Pattern KEY = Pattern.compile("[\\s\\h]*([A-Za-z][\\w()]*+)\\h*==?(.*)");
    private static final Pattern REPEATED = Pattern.compile("(\\d{1,3})\\*(.+)");

    private final InputFile file;
    private final List<String> lines;
    private final Map<String, List<Setting>> values = new LinkedHashMap<>();

    RomsInput(Path path) {
        file = InputFile.of(path);
        lines = file.readText(text -> text.lines().toList());
        List<Setting> open = new ArrayList<>();
        Place place = file.line(0);
        boolean continued = false;
        for (int n = 0; n < lines.size(); n++) {
            String line =
                    lines.get(n).replaceFirst("!.*", "").replaceAll("\\h", " ").strip();
            Matcher key = KEY.matcher(line);
            if (key.matches()) {
                place = file.line(n + 1).child(key.group(1), n + 1);
                open = new ArrayList<>();
                values.put(key.group(1), open);
                addWords(key.group(2), place, open);
            } else if (continued) {
                addWords(line, place, open);
            }
            continued = line.isEmpty() ? continued : line.endsWith("\\") || line.endsWith("|");
        }
    }

    private static void addWords(String text, Place place, List<Setting> to) {
        for (String word : Numbers.words(text.replaceAll("[\\\\|]", " "))) {
            Matcher repeated = REPEATED.matcher(word);
            to.addAll(
                    repeated.matches()
                            ? Collections.nCopies(
                                    Integer.parseInt(repeated.group(1)), Setting.ofText(place, repeated.group(2)))
                            : List.of(Setting.ofText(place, word)));
        }
    }

    /** The values of one grid, from 0. As in ROMS, the last value of a key stands for any that are missing. */
    NamelistGroup grid(int number) {
        return new NamelistGroup(key -> Optional.ofNullable(values.get(key))
                .filter(list -> !list.isEmpty())
                .map(list -> list.get(Math.min(number, list.size() - 1))));
    }

    int grids() {
        return Math.min(grid(0).count("Ngrids").orElse(1), words("Lm").size());
    }

    int require(String key, int grid) {
        return grid(grid).require(key, file);
    }

    List<Integer> size(int grid) {
        return List.of(require("Lm", grid), require("Mm", grid));
    }

    List<Integer> layout() {
        return List.of(require("NtileI", 0), require("NtileJ", 0));
    }

    int ranks() {
        return Limits.ranks((double) layout().get(0) * layout().get(1), file.line(0));
    }

    List<String> words(String key) {
        return values.getOrDefault(key, List.of()).stream().map(Setting::text).toList();
    }

    /** The values of all keys, as texts that are equal however a number was spelled. */
    Map<String, String> assignments() {
        Map<String, String> all = new LinkedHashMap<>();
        values.keySet()
                .forEach(key -> all.put(
                        key,
                        words(key).stream()
                                .map(word -> Numbers.parse(word).stream()
                                        .filter(Double::isFinite)
                                        .mapToObj(Wording::exact)
                                        .findFirst()
                                        .orElse(word))
                                .collect(Collectors.joining(" "))));
        return all;
    }

    /** The file's text with one layout for all its grids. */
    String with(Tiling tiling) {
        return lines.stream()
                .map(line -> replaced(replaced(line, "NtileI", tiling.columns()), "NtileJ", tiling.rows()))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    private String replaced(String line, String key, int value) {
        return line.replaceFirst(
                "^(\\h*" + key + "\\h*==?)[^!]*?(\\h*(?:!.*)?)$", "$1" + (" " + value).repeat(grids()) + "$2");
    }
}
