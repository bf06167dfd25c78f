package org.ballastsim.report.internal.writer;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rows in the form of RFC 4180. No library tells text from numbers, as keeping formulas out of spreadsheets needs. */
public final class Csv {
    private Csv() {}

    /** Each cell is a string, a number, an optional number, which is blank if empty, or a stream of more cells. */
    public static void row(PrintWriter out, Object... cells) {
        out.println(Arrays.stream(cells)
                .flatMap(cell -> cell instanceof Stream<?> more ? more : Stream.of(cell))
                .map(Csv::cell)
                .collect(Collectors.joining(",")));
    }

    private static String cell(Object value) {
        if (value instanceof OptionalDouble number) {
            return number.isPresent() ? Figures.exact(number.getAsDouble()) : "";
        }
        return value instanceof Number number ? Figures.exact(number.doubleValue()) : text(value.toString());
    }

    private static String text(String text) {
        String inert = text.matches("(?s)[\\t\\r].*|\\s*[-+=@].*") ? "'" + text : text;
        return inert.matches("(?s).*[,;\"\\t\\r\\n].*") ? '"' + inert.replace("\"", "\"\"") + '"' : inert;
    }
}
