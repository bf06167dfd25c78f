package org.ballastsim.scenarios.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.ballastsim.simulator.input.Place;
import org.ballastsim.simulator.input.Source;
import org.ballastsim.simulator.internal.Wording;

/**
 * Reads rows of numbers, parted by blanks, commas or semicolons. It passes over empty rows, comments, and a title above
 * the data. A CSV library would need to be told the separator, and knows nothing of decimal commas.
 */
public final class NumberRows {
    private static final Pattern COMMA_BETWEEN_DIGITS = Pattern.compile("\\d,\\d");
    private static final Pattern BLANK_BETWEEN_NUMBERS = Pattern.compile("\\d\\s++[-+.\\d]");
    private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2}(?:,\\d{3})+");

    private NumberRows() {}

    /**
     * Hands over each row with its place.
     *
     * @return the line of the last title that was passed over, or 0
     */
    public static int read(InputFile file, BiConsumer<double[], Place> rows) {
        Source source = file.source();
        return file.readText(text -> {
            int title = 0;
            boolean started = false;
            int number = 0;
            for (String line = text.readLine(); line != null; line = text.readLine()) {
                var place = new Place(source, ++number, "");
                String content = withoutComment(line).strip();
                if (!started && isTitle(content)) {
                    title = number;
                    continue;
                }
                List<String> words = split(content, place);
                if (!words.isEmpty()) {
                    started = true;
                    rows.accept(numbers(words, place), place);
                }
            }
            return title;
        });
    }

    private static String withoutComment(String line) {
        if (line.stripLeading().startsWith("%") || line.stripLeading().startsWith("!")) {
            return "";
        }
        int hash = line.indexOf('#');
        // A spreadsheet writes #N/A and #DIV/0! where a value should be.
        return hash < 0 || line.substring(hash).matches("#[A-Z][A-Z/0]+[!?]?(?:[,;\\t].*)?")
                ? line
                : line.substring(0, hash);
    }

    private static boolean isTitle(String content) {
        List<String> words = Numbers.words(content.replaceAll("[,;\"]", " "));
        // A row of numbers with a slip in the first is no title.
        long numbers =
                words.stream().filter(word -> Numbers.parse(word).isPresent()).count();
        return !words.isEmpty() && !words.get(0).matches("(?i)[-+.\\u2212]*\\d.*|nan") && 2 * numbers <= words.size();
    }

    private static List<String> split(String content, Place place) {
        boolean semicolons = content.indexOf(';') >= 0;
        if (!semicolons && content.indexOf(',') < 0) {
            return Numbers.words(content);
        }
        if (!semicolons
                && COMMA_BETWEEN_DIGITS.matcher(content).find()
                && BLANK_BETWEEN_NUMBERS.matcher(content).find()) {
            return Numbers.words(content).stream()
                    .map(word -> withDecimalPoint(word, place))
                    .toList();
        }
        List<String> words = new ArrayList<>();
        for (String cell : content.split(semicolons ? ";" : ",", -1)) {
            words.add(semicolons ? cell.strip().replace(',', '.') : cell.strip());
        }
        while (!words.isEmpty() && unquoted(words.get(words.size() - 1)).isEmpty()) {
            words.remove(words.size() - 1);
        }
        return words;
    }

    private static String withDecimalPoint(String word, Place place) {
        if (MAYBE_THOUSANDS.matcher(word).matches()) {
            throw place.error("the comma in " + Wording.quote(word) + " may mark decimals or thousands; write the"
                    + " numbers with a decimal point and no other separator");
        }
        return word.replace(',', '.');
    }

    private static double[] numbers(List<String> words, Place place) {
        double[] row = new double[words.size()];
        for (int n = 0; n < row.length; n++) {
            String word = unquoted(words.get(n));
            OptionalDouble value = Numbers.parse(word);
            if (value.isEmpty() || Double.isInfinite(value.getAsDouble())) {
                throw place.error("value " + (n + 1) + " is " + (word.isEmpty() ? "empty" : Wording.quote(word))
                        + ", which is not a finite number; write a plain number, or NaN for none");
            }
            row[n] = value.getAsDouble();
        }
        return row;
    }

    private static String unquoted(String word) {
        return word.length() > 1 && word.startsWith("\"") && word.endsWith("\"")
                ? word.substring(1, word.length() - 1).strip()
                : word;
    }
}
