package org.ballastsim.scenarios.internal.mesh;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.scenarios.internal.text.Numbers;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Limits;
import org.ballastsim.simulator.internal.Wording;

/** A text file, as lines of words that are mostly numbers. Empty lines and comments are passed over. */
final class Lines {
    private final BufferedReader text;
    private final InputFile file;
    private List<String> words = List.of();
    private int line;

    Lines(BufferedReader text, InputFile file) {
        this.text = text;
        this.file = file;
    }

    /** Goes on to the next line; false at the end. */
    boolean advance() throws IOException {
        for (String content = text.readLine(); content != null; content = text.readLine()) {
            line++;
            words = Numbers.words(content);
            if (!words.isEmpty()
                    && !words.get(0).startsWith("%")
                    && !words.get(0).startsWith("#")) {
                return true;
            }
        }
        return false;
    }

    /** Goes on to a line that has to be there. */
    Lines next(String what) throws IOException {
        if (!advance()) {
            throw error("the file ends before " + what + "; is it cut short?");
        }
        return this;
    }

    void expectEnd(String after) throws IOException {
        if (advance()) {
            throw error("there are more lines than " + after);
        }
    }

    List<String> words() {
        return words;
    }

    double number(int position) {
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

    int whole(int position, int least, int most) {
        double value = number(position);
        if (value != Math.rint(value) || value < least || value > most) {
            throw error("value " + (position + 1) + " is " + words.get(position) + ", but must be a whole number from "
                    + least + " to " + Wording.number(most));
        }
        return (int) value;
    }

    int count(int position) {
        return whole(position, 0, Limits.CELLS);
    }

    /** The rest of the line as nodes, which the file counts from 1. */
    int[] nodes(int from, int nodes) {
        return IntStream.range(from, words.size())
                .map(position -> whole(position, 1, nodes) - 1)
                .toArray();
    }

    BadInputException error(String problem) {
        return file.line(line).error(problem);
    }
}
