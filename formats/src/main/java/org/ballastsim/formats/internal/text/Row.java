package org.ballastsim.formats.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;

/**
 * Cuts one line of a table into its values, which blanks, commas or semicolons part. A CSV library would need to be
 * told the separator, and knows nothing of decimal commas.
 */
final class Row {
    private static final Pattern COMMA_BETWEEN_DIGITS = Pattern.compile("\\d,\\d");
    private static final Pattern BLANK_BETWEEN_NUMBERS = Pattern.compile("\\d\\s++[-+.\\d]");
    private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2}(?:,\\d{3})+");

    private Row() {}

    static String withoutComment(String line) {
        if (line.stripLeading().startsWith("%") || line.stripLeading().startsWith("!")) {
            return "";
        }
        int hash = line.indexOf('#');
        // A spreadsheet writes #N/A and #DIV/0! where a value should be.
        return hash < 0 || line.substring(hash).matches("#[A-Z][A-Z/0]+[!?]?(?:[,;\\t].*)?")
                ? line
                : line.substring(0, hash);
    }

    static boolean isTitle(String content) {
        List<String> words = Numbers.words(content.replaceAll("[,;\"]", " "));
        // A row of numbers with a mistake in the first is no title.
        long numbers =
                words.stream().filter(word -> Numbers.parse(word).isPresent()).count();
        return !words.isEmpty() && !words.get(0).matches("(?i)[-+.\\u2212]*\\d.*|nan") && 2 * numbers <= words.size();
    }

    /** A line's values, without their quotes, with decimal points, and without the empty ones at the end. */
    static List<String> values(String content, Place place) {
        boolean semicolons = content.indexOf(';') >= 0;
        List<String> words;
        if (!semicolons && content.indexOf(',') < 0) {
            words = Numbers.words(content);
        } else if (!semicolons
                && COMMA_BETWEEN_DIGITS.matcher(content).find()
                && BLANK_BETWEEN_NUMBERS.matcher(content).find()) {
            words = Numbers.words(content);
            words.replaceAll(word -> withDecimalPoint(word, place));
        } else {
            words = new ArrayList<>(List.of(content.split(semicolons ? ";" : ",", -1)));
            words.replaceAll(cell -> semicolons ? cell.strip().replace(',', '.') : cell.strip());
        }
        words.replaceAll(Row::unquoted);
        while (!words.isEmpty() && words.get(words.size() - 1).isEmpty()) {
            words.remove(words.size() - 1);
        }
        return words;
    }

    private static String withDecimalPoint(String word, Place place) {
        if (MAYBE_THOUSANDS.matcher(word).matches()) {
            throw new BadInputException(
                    place,
                    "the comma in " + Wording.quote(word) + " may mark decimals or thousands; write the"
                            + " numbers with a decimal point and no other separator");
        }
        return word.replace(',', '.');
    }

    private static String unquoted(String word) {
        return word.length() > 1 && word.startsWith("\"") && word.endsWith("\"")
                ? word.substring(1, word.length() - 1).strip()
                : word;
    }
}
