package org.ballastsim.formats.internal.profile;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Numbers;
import org.ballastsim.formats.internal.tree.JsonReader;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;

/** The input of Extra-P with one parameter: its text form, both its JSON forms, and JSON lines. */
public final class ExtraP {
    /** The metric of a measurement that names none. */
    public static final String TIME = "time";

    /** Hears of one measurement. */
    @FunctionalInterface
    public interface Sink {
        void add(String region, String metric, double point, double value);
    }

    private ExtraP() {}

    public static boolean isOne(InputFile file) {
        return !file.head().contains("\0\0")
                && file.path().filter(Files::isRegularFile).isPresent()
                && file.readText(text -> text.lines()
                        .limit(2000)
                        .anyMatch(line -> line.strip().startsWith("PARAMETER ")
                                || line.contains("\"measurements\"")
                                || line.contains("\"callpaths\"")
                                || line.contains("\"params\"")));
    }

    public static void read(InputFile file, Sink sink) {
        List<String> lines = file.readText(text -> text.lines().toList());
        if (!String.join("", lines).strip().startsWith("{")) {
            text(lines, file, sink);
        } else if (lines.stream().anyMatch(line -> line.contains("\"params\""))) {
            for (int n = 0; n < lines.size(); n++) {
                if (!lines.get(n).isBlank()) {
                    jsonLine(JsonReader.read(lines.get(n), file.line(n + 1)), sink);
                }
            }
        } else {
            json(JsonReader.read(String.join("\n", lines), file.line(1)), sink);
        }
    }

    private static void jsonLine(Setting row, Sink sink) {
        String region = row.getOr("callpath", "all").text();
        double point = only(List.copyOf(row.require("params").entries().values()), row);
        for (Setting value : row.require("value").oneOrMore()) {
            sink.add(region, row.getOr("metric", TIME).text(), point, number(value));
        }
    }

    private static double number(Setting value) {
        return Numbers.parse(value.text())
                .orElseThrow(() -> value.error(Wording.quote(value.text()) + " is not a number"));
    }

    private static double only(List<Setting> point, Setting blamed) {
        if (point.size() != 1 || !(number(point.get(0)) > 0)) {
            throw blamed.error("Ballast fits laws in one parameter above 0, but this point has " + point.size()
                    + "; keep the runs in which only the ranks change");
        }
        return number(point.get(0));
    }

    private static void text(List<String> lines, InputFile file, Sink sink) {
        List<Double> points = new ArrayList<>();
        Map<String, String> current = new HashMap<>(Map.of("REGION", "all", "METRIC", TIME));
        int parameters = 0;
        int next = 0;
        for (int line = 0; line < lines.size(); line++) {
            Place place = file.line(line + 1);
            List<String> words = Numbers.words(lines.get(line));
            String rest = String.join(" ", words.subList(Math.min(1, words.size()), words.size()));
            Stream<Setting> numbers =
                    Numbers.words(rest.replaceAll("[()]", " ")).stream().map(word -> Setting.ofText(place, word));
            switch (words.isEmpty() || words.get(0).startsWith("#") ? "" : words.get(0)) {
                case "PARAMETER" -> parameters += words.size() - 1;
                case "POINTS" -> numbers.forEach(point -> points.add(only(List.of(point), point)));
                case "REGION", "METRIC" -> {
                    requireAll(next, points.size(), place);
                    current.put(words.get(0), rest);
                    next = 0;
                }
                case "DATA" -> {
                    if (next == points.size()) {
                        throw new BadInputException(
                                place, "there are more lines of DATA than the " + points.size() + " points");
                    }
                    double point = points.get(next++);
                    numbers.forEach(value -> sink.add(
                            current.getOrDefault("REGION", ""),
                            current.getOrDefault("METRIC", ""),
                            point,
                            number(value)));
                }
                case "" -> {}
                default -> throw new BadInputException(place, "expected PARAMETER, POINTS, REGION, METRIC or DATA");
            }
            if (parameters > 1) {
                throw new BadInputException(
                        place, "Ballast fits laws in one parameter; keep the runs in which only the ranks change");
            }
        }
        requireAll(next, points.size(), file.line(lines.size()));
    }

    /** A line of DATA does not name its point, so with one missing the others would be misplaced. */
    private static void requireAll(int lines, int points, Place place) {
        if (lines > 0 && lines < points) {
            throw new BadInputException(
                    place,
                    "there are " + Wording.count(lines, "line") + " of DATA up to here, for " + points + " points");
        }
    }

    private static void json(Setting document, Sink sink) {
        Setting measurements = document.require("measurements");
        if (measurements.isMap()) {
            measurements
                    .entries()
                    .forEach((region, metrics) -> metrics.entries().forEach((metric, runs) -> {
                        for (Setting run : runs.items()) {
                            double point = only(run.require("point").items(), run);
                            run.require("values")
                                    .items()
                                    .forEach(value -> sink.add(region, metric, point, number(value)));
                        }
                    }));
            return;
        }
        BiFunction<String, Setting, Setting> named = (table, id) -> document.require(table).items().stream()
                .filter(entry -> entry.require("id").text().equals(id.text()))
                .findFirst()
                .orElseThrow(() -> id.error("there is no such id in " + table));
        for (Setting run : measurements.items()) {
            List<Setting> point = named
                    .apply("coordinates", run.require("coordinate_id"))
                    .require("parameter_value_pairs")
                    .items()
                    .stream()
                    .map(pair -> pair.require("parameter_value"))
                    .toList();
            Setting region =
                    named.apply("callpaths", run.require("callpath_id")).require("name");
            Setting metric = named.apply("metrics", run.require("metric_id")).require("name");
            sink.add(region.text(), metric.text(), only(point, run), number(run.require("value")));
        }
    }
}
