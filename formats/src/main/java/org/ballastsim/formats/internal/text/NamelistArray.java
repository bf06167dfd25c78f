package org.ballastsim.formats.internal.text;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** The values that a namelist gives an array of one or two dimensions. Indices count from 1, and later values win. */
public final class NamelistArray {
    private static final int LONGEST = 4_000_000;

    private static final Pattern INDEX = Pattern.compile("\\h*\\(\\h*(\\d{1,9})?[^,]*?(?:,\\h*(\\d{1,9}).*)?\\).*");

    /** A value that stands so many times, from a position in its assignment, and where it ends in the text. */
    record Run(long position, int times, Setting value, int end) {}

    /** One assignment: its index as written, such as (1:4,2), and where it starts in the text. */
    record Part(String index, int start, List<Run> runs) {
        int end() {
            return runs.get(runs.size() - 1).end;
        }

        int first(int dimension) {
            Matcher numbers = INDEX.matcher(index);
            return numbers.matches() && numbers.group(dimension) != null
                    ? Integer.parseInt(numbers.group(dimension))
                    : 1;
        }
    }

    private final List<Part> parts;

    NamelistArray(List<Part> parts) {
        this.parts = parts;
    }

    public Optional<Setting> get(int row, int column) {
        return Optional.ofNullable(byRow(column).get(row));
    }

    /** The values that are set, in order. */
    public List<Setting> values() {
        return List.copyOf(byRow(1).values());
    }

    private SortedMap<Integer, Setting> byRow(int column) {
        SortedMap<Integer, Setting> values = new TreeMap<>();
        for (Part part : parts) {
            for (Run run : part.first(2) == column ? part.runs : List.<Run>of()) {
                // The positions after an index are counted from 1, and the others from 0.
                long from = part.first(1) + run.position - (part.index.isEmpty() ? 0 : 1);
                if (from + run.times > LONGEST) {
                    throw run.value.error("an array cannot have more than " + Wording.count(LONGEST, "value"));
                }
                IntStream.range(0, run.times).forEach(n -> values.put((int) from + n, run.value));
            }
        }
        return values;
    }
}
