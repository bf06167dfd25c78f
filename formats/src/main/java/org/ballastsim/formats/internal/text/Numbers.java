package org.ballastsim.formats.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Numbers as programs write them into data files. */
public final class Numbers {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eEdD][+-]?\\d++)?");
    private static final int SURELY_EXACT_DIGITS = 15;

    private Numbers() {}

    /** Empty unless the word is a decimal number, with Fortran's D allowed for E, or NaN. */
    public static OptionalDouble parse(String word) {
        long whole = plainDigits(word);
        if (whole >= 0) {
            return OptionalDouble.of((double) whole);
        }
        // Java's own parser also takes hexadecimal, and suffixes such as 1f and 1d.
        String signed = word.replace('\u2212', '-');
        if (DECIMAL.matcher(signed).matches()) {
            return OptionalDouble.of(Double.parseDouble(signed.replace('d', 'e').replace('D', 'e')));
        }
        return word.matches("(?i)[+-]?nan") ? OptionalDouble.of(Double.NaN) : OptionalDouble.empty();
    }

    /** Parses a short run of digits, which is what most files hold, without a pattern. Anything else gives -1. */
    private static long plainDigits(String word) {
        if (word.isEmpty() || word.length() > SURELY_EXACT_DIGITS) {
            return -1;
        }
        long value = 0;
        for (int n = 0; n < word.length(); n++) {
            int digit = word.charAt(n) - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            value = 10 * value + digit;
        }
        return value;
    }

    /** The runs of a line between its blanks. */
    public static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        for (int end = 0, start = 0; end <= line.length(); end++) {
            if (end == line.length() || line.charAt(end) <= ' ' || line.charAt(end) == '\u00a0') {
                if (end > start) {
                    words.add(line.substring(start, end));
                }
                start = end + 1;
            }
        }
        return words;
    }
}
