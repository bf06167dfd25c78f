package org.ballastsim.report.internal.writer;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.ballastsim.simulator.internal.Wording;

/** Writes tables in the form of RFC 4180, in which no text can be taken for a formula. */
public final class Csv {
    /** Many spreadsheets also split a row at semicolons and tabs, so text that has one is always quoted. */
    private static final CSVFormat QUOTED =
            CSVFormat.DEFAULT.builder().setQuoteMode(QuoteMode.ALL).get();

    private Csv() {}

    /** Prints a header, and these keys of each row. A cell is blank where a row lacks its key. */
    public static void print(PrintWriter out, List<String> columns, Stream<Json> rows) {
        row(out, columns);
        rows.forEachOrdered(row -> row(out, columns.stream().map(row::get).toList()));
    }

    /** The same for columns that are named in one text, with blanks between them. */
    public static void print(PrintWriter out, String columns, Stream<Json> rows) {
        print(out, Wording.words(columns), rows);
    }

    private static void row(PrintWriter out, List<?> cells) {
        try {
            for (int n = 0; n < cells.size(); n++) {
                Object cell = cells.get(n) instanceof String text && text.matches("(?s)[\\t\\r].*|\\s*[-+=@].*")
                        ? "'" + text
                        : cells.get(n);
                (cell instanceof String text && text.matches("(?s).*[;\\t].*") ? QUOTED : CSVFormat.DEFAULT)
                        .print(cell, out, n == 0);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        out.println();
    }
}
