package org.ballastsim.simulator.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** The phrases that messages share. */
public final class Wording {
    private static final int LONGEST_QUOTE = 60;
    private static final int MOST_LISTED = 24;
    private static final int LONGEST_LISTED = 200;

    private Wording() {}

    /** Says that a word is not known, and gives the nearest that is or else all of them. */
    public static String unknown(String what, String word, Collection<String> known) {
        String advice = nearest(word, known)
                .map(near -> "did you mean " + near + "?")
                .orElseGet(() -> known.isEmpty() ? "there are none here" : "choose from " + list(known));
        return "unknown " + what + " " + quote(word) + "; " + advice;
    }

    /** The known word that this one is probably a misspelling of. */
    public static Optional<String> nearest(String word, Collection<String> known) {
        String typed = word.toLowerCase(Locale.ROOT);
        int allowed = Math.min(3, (typed.length() + 1) / 3);
        var distance = new DamerauLevenshteinDistance(allowed);
        ToIntFunction<String> edits = candidate -> distance.apply(typed, candidate.toLowerCase(Locale.ROOT));
        return known.stream()
                .filter(candidate -> edits.applyAsInt(candidate) >= 0)
                .min(Comparator.comparingInt(edits));
    }

    /** Splits a text at its blanks, which is a short way to write a long list of keys. */
    public static List<String> words(String text) {
        return List.of(text.split(" "));
    }

    public static String list(Collection<String> words) {
        return words.stream()
                        .limit(MOST_LISTED)
                        .map(word -> shortened(word, LONGEST_LISTED))
                        .collect(Collectors.joining(", "))
                + (words.size() > MOST_LISTED ? ", ..." : "");
    }

    /** The user's text in quotes, short enough for one line. */
    public static String quote(String text) {
        return '"' + printable(shortened(text, LONGEST_QUOTE)) + '"';
    }

    /** The text with its control characters spelled out, so that it cannot drive a terminal or break a table. */
    public static String printable(String text) {
        var safe = new StringBuilder();
        text.codePoints().forEach(c -> {
            if (Character.isISOControl(c)) {
                safe.append(String.format(Locale.ROOT, "\\x%02x", c));
            } else {
                safe.appendCodePoint(c);
            }
        });
        return safe.toString();
    }

    /** A number as a person would write it: whole numbers in groups of three, others to six digits. */
    public static String number(double value) {
        if (value == Math.rint(value) && Math.abs(value) < 1e15) {
            return String.format(Locale.ROOT, "%,d", (long) value);
        }
        return Double.isFinite(value)
                ? new BigDecimal(value, new MathContext(6)).stripTrailingZeros().toString()
                : Double.toString(value);
    }

    /** Such as "1 rank" or "4,096 ranks". */
    public static String count(long count, String noun) {
        return number((double) count) + " " + noun + (count == 1 ? "" : "s");
    }

    static String shortened(String text, int longest) {
        return text.length() > longest ? text.substring(0, longest) + "..." : text;
    }

    /** A finite number with all its digits and no exponent, as an expression or a model can read it. */
    public static String exact(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    /** Text as one word of a shell. */
    public static String shellWord(String text) {
        return text.matches("[\\w./+-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }
}
