package org.ballastsim.report.internal.writer;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.ballastsim.simulator.internal.Wording;

/** A table in plain text. The first columns are aligned left, and the rest, which hold numbers, right. */
public final class TextTable {
    private static final String GAP = "  ";
    private static final int PAGE = 100;

    private final int leftAligned;
    private final List<List<String>> rows = new ArrayList<>();

    public TextTable(int leftAligned) {
        this.leftAligned = leftAligned;
    }

    /** Adds a row, which may be short. Each cell is a text, or a stream or a list of more cells. */
    public void add(Object... cells) {
        rows.add(Stream.of(cells)
                .flatMap(cell -> cell instanceof Stream<?> more
                        ? more
                        : cell instanceof List<?> more ? more.stream() : Stream.of(cell))
                .map(cell -> Wording.printable(cell.toString()))
                .toList());
    }

    public void print(PrintWriter out) {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], width(row.get(column)));
            }
        }
        for (List<String> row : rows) {
            var line = new StringJoiner(GAP);
            for (int column = 0; column < row.size(); column++) {
                String padding = " ".repeat(widths[column] - width(row.get(column)));
                line.add(column < leftAligned ? row.get(column) + padding : padding + row.get(column));
            }
            out.println(line.toString().stripTrailing());
        }
    }

    private static int width(String cell) {
        return cell.codePointCount(0, cell.length());
    }

    /** Prints prose in lines that fit the page. Lines after the first are indented as far as the lead is long. */
    public static void paragraph(PrintWriter out, String lead, String text) {
        var line = new StringBuilder(lead);
        for (String word : text.strip().split("\\s+", -1)) {
            if (line.length() > lead.length() && line.length() + 1 + word.length() > PAGE) {
                out.println(line);
                line = new StringBuilder(" ".repeat(lead.length()));
            }
            line.append(line.length() > lead.length() ? " " : "").append(Wording.printable(word));
        }
        out.println(line);
    }

    /** The rows, of which the first is the heading, and how many columns are text. */
    public Json json() {
        return Json.of("rows", rows).put("left", leftAligned);
    }
}
