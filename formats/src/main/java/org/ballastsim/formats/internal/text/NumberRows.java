package org.ballastsim.formats.internal.text;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;

/** Reads a file that is nothing but rows of numbers. */
public final class NumberRows {
    private NumberRows() {}

    /**
     * Hands over each row with its place.
     *
     * @return the line of the last title that was passed over, or 0
     */
    public static int read(InputFile file, BiConsumer<double[], Place> rows) {
        return file.readText(text -> {
            Lines lines = Lines.ofTable(text, file);
            while (lines.advance()) {
                rows.accept(numbers(lines.words(), lines.place()), lines.place());
            }
            return lines.titleLine();
        });
    }

    private static double[] numbers(List<String> words, Place place) {
        double[] row = new double[words.size()];
        for (int n = 0; n < row.length; n++) {
            String word = words.get(n);
            OptionalDouble value = Numbers.parse(word);
            if (value.isEmpty() || Double.isInfinite(value.getAsDouble())) {
                throw new BadInputException(
                        place,
                        "value " + (n + 1) + " is " + (word.isEmpty() ? "empty" : Wording.quote(word))
                                + ", which is not a finite number; write a plain number, or NaN for none");
            }
            row[n] = value.getAsDouble();
        }
        return row;
    }
}
