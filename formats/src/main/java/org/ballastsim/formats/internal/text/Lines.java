package org.ballastsim.formats.internal.text;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Source;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;

/**
 * A text file, as lines of values that are mostly numbers. Comments are passed over, and in a table so are the titles
 * above the data.
 */
public final class Lines {
    private final BufferedReader text;
    private final Source source;
    private final boolean table;
    private List<String> words = List.of();
    private List<String> header = List.of();
    private int line;
    private int titleLine;
    private boolean started;

    private Lines(BufferedReader text, InputFile file, boolean table) {
        this.text = text;
        this.table = table;
        source = file.source();
    }

    /** For what a person or a spreadsheet may have saved. */
    public static Lines ofTable(BufferedReader text, InputFile file) {
        return new Lines(text, file, true);
    }

    /** For a format with words of its own, in which only blanks part the values. */
    public static Lines ofWords(BufferedReader text, InputFile file) {
        return new Lines(text, file, false);
    }

    private static List<String> names(String title) {
        return Pattern.compile(title.matches(".*[,;\\t].*") ? "[,;\\t]" : " +")
                .splitAsStream(title.replace("\"", "").strip())
                .map(String::strip)
                .toList();
    }

    private static Stream<String> content(String head) {
        return head.lines().map(Row::withoutComment).filter(each -> !each.matches("[\\s,;\"]*"));
    }

    /** The words of the last title in the start of a table. */
    public static List<String> headerOf(String head) {
        return content(head)
                .takeWhile(Row::isTitle)
                .reduce((a, b) -> b)
                .map(Lines::names)
                .orElse(List.of());
    }

    /** Whether the start of a file has titles, and no numbers below them. */
    public static boolean isProse(String head) {
        return content(head).findAny().isPresent() && content(head).allMatch(Row::isTitle);
    }

    /** Goes on to the next line that has values; false at the end. */
    public boolean advance() throws IOException {
        while (advanceEvenToEmpty()) {
            if (!words.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Goes on to the next line that is no comment or title. */
    public boolean advanceEvenToEmpty() throws IOException {
        for (String whole = text.readLine(); whole != null; whole = text.readLine()) {
            line++;
            String content = Row.withoutComment(whole).strip();
            if (table && !started && Row.isTitle(content)) {
                titleLine = line;
                header = names(content);
            } else if (!content.isEmpty() || whole.isBlank()) {
                words = table ? Row.values(content, place()) : Numbers.words(content);
                started |= !words.isEmpty();
                return true;
            }
        }
        return false;
    }

    /** The words of the last title. */
    public List<String> header() {
        return header;
    }

    /** The line of the last title, or 0. */
    public int titleLine() {
        return titleLine;
    }

    public Place place() {
        return new Place(source, line, "");
    }

    /** Goes on to a line that has to be there. */
    public Lines next(String what) throws IOException {
        if (!advance()) {
            throw error("the file ends before " + what + "; is it cut short?");
        }
        return this;
    }

    public void expectEnd(String after) throws IOException {
        if (advance()) {
            throw error("there are more lines than " + after);
        }
    }

    public List<String> words() {
        return words;
    }

    public double number(int position) {
        if (position >= words.size()) {
            throw error("this line ends after " + Wording.count(words.size(), "value")
                    + ", but needs more; is the file cut short?");
        }
        double value = Numbers.parse(words.get(position)).orElse(Double.NaN);
        if (!Double.isFinite(value)) {
            throw error("value " + (position + 1) + " is " + Wording.quote(words.get(position))
                    + ", which is not a number");
        }
        return value;
    }

    public int whole(int position, int least, int most) {
        double value = number(position);
        if (value != Math.rint(value) || value < least || value > most) {
            throw error("value " + (position + 1) + " is " + words.get(position) + ", but must be a whole number from "
                    + least + " to " + Wording.number(most));
        }
        return (int) value;
    }

    public int count(int position) {
        return whole(position, 0, Limits.CELLS);
    }

    /** The rest of the line as nodes, which the file counts from 1. */
    public int[] nodes(int from, int nodes) {
        return IntStream.range(from, words.size())
                .map(position -> whole(position, 1, nodes) - 1)
                .toArray();
    }

    public BadInputException error(String problem) {
        return new BadInputException(place(), problem);
    }
}
