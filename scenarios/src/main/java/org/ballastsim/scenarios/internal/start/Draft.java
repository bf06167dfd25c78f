package org.ballastsim.scenarios.internal.start;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Source;
import org.ballastsim.simulator.internal.Wording;

/** The text of a new scenario. It is written as text, since no YAML library writes comments at the ends of lines. */
final class Draft {
    private static final int COMMENT_COLUMN = 56;
    private static final Place PLACE = new Place(new Source("init", Path.of("")), 0, "");

    private final StringBuilder text = new StringBuilder();

    static String quoted(String word) {
        return Setting.ofText(PLACE, word).toString();
    }

    /** A field's keys, as a scenario in the working folder would give them. */
    static Setting field(Path file, Map<String, String> keys) {
        Map<String, Setting> entries = new HashMap<>(Map.of("file", Setting.ofText(PLACE, file.toString())));
        keys.forEach((key, value) -> entries.put(key, Setting.ofText(PLACE, value)));
        return Setting.ofMap(PLACE, entries);
    }

    Draft line(String line) {
        text.append(line).append('\n');
        return this;
    }

    Draft line(String line, String comment) {
        return line(line + " ".repeat(Math.max(2, COMMENT_COLUMN - line.length())) + "# " + Wording.printable(comment));
    }

    Draft guess(String line) {
        return line(line, "guess");
    }

    Draft guess(String line, String why) {
        return line(line, "guess: " + why);
    }

    /** The head of a file. */
    Draft from(Path source) {
        return line("# Written by ballast init. Correct the values that are marked as guesses.")
                .line("version: 1")
                .line("name: "
                        + quoted(String.valueOf(
                                source.toAbsolutePath().normalize().getFileName())))
                .line("");
    }

    /** A cost, which is marked for fitting if there is a profile to fit it to. */
    Draft cost(String name, String guess, String meaning, Hints hints) {
        return guess("  " + name + ": " + (hints.log().isPresent() ? "{fit: " + guess + "}" : guess), meaning);
    }

    /** The start of the parameters. A fit needs one for communication too. */
    Draft parameters(Hints hints) {
        line("").line("parameters:");
        return hints.log().isPresent()
                ? cost("library", "10us", "the time of each exchange, beyond its messages", hints)
                : this;
    }

    /** The key of the variant that was measured. */
    Draft measured(Hints hints) {
        hints.log()
                .ifPresent(log -> guess(
                        "    measured: {file: " + hints.name(log.file()) + ", steps: " + log.steps() + "}",
                        "the steps of that run"));
        return this;
    }

    /** A machine, and the number of ranks or else a power of two near a likely one. */
    Draft machine(OptionalInt ranks, int likely, Hints hints) {
        line("").guess(
                        hints.log().isPresent()
                                ? "machine: {preset: infiniband, call: library}"
                                : "machine: infiniband",
                        "see ballast list, or ballast probe");
        return ranks.isPresent()
                ? line("ranks: " + ranks.getAsInt())
                : guess("ranks: " + Math.min(4096, Integer.highestOneBit(Math.max(1, likely))));
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
