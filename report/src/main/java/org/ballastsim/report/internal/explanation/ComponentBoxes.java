package org.ballastsim.report.internal.explanation;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.internal.run.Component;
import org.ballastsim.scenarios.internal.simulation.ComponentTimes;
import org.ballastsim.simulator.internal.Wording;

/** The picture of a coupled layout that modellers draw: a box for each component, with ranks across and time up. */
public record ComponentBoxes(List<Box> boxes, int ranks, double time) {
    private static final int COLUMNS = 72;
    private static final int ROWS = 12;

    /** It covers the ranks from {@code first} up to, but without, {@code end}. */
    public record Box(String name, int first, int end, double from, double to) {}

    /** Each box stands on the earlier ones that share its ranks. */
    public static ComponentBoxes of(Explanation explanation) {
        List<Box> boxes = new ArrayList<>();
        for (ComponentTimes times : explanation.internal().components()) {
            Component next = times.component();
            double from = boxes.stream()
                    .filter(box -> box.first < next.end() && next.first() < box.end)
                    .mapToDouble(Box::to)
                    .max()
                    .orElse(0);
            boxes.add(new Box(next.name(), next.first(), next.end(), from, from + times.busy()));
        }
        return new ComponentBoxes(
                boxes,
                explanation.prediction().ranks(),
                boxes.stream()
                        .mapToDouble(Box::to)
                        .reduce(explanation.prediction().time(), Math::max));
    }

    /** Each row shows the boxes that cross its middle, so one that is thinner than a row may be left out. */
    void print(PrintWriter out) {
        String top = Figures.time(time);
        for (int row = ROWS - 1; row >= 0; row--) {
            var line = new StringBuilder(" ".repeat(COLUMNS));
            double middle = (row + 0.5) / ROWS * time;
            for (Box box : boxes.stream()
                    .filter(each -> each.from <= middle && middle < each.to)
                    .toList()) {
                int left = Math.min(COLUMNS - 1, column(box.first));
                int width = Math.max(1, column(box.end) - left);
                boolean isTop = middle + time / ROWS >= box.to;
                String text =
                        isTop ? "+- " + Wording.printable(box.name) + " " + "-".repeat(width) : "|" + " ".repeat(width);
                line.replace(left, left + width, text.substring(0, width - 1) + text.charAt(0));
            }
            String label = row == ROWS - 1 ? top : row == 0 ? "0" : "";
            out.println((" ".repeat(top.length() - label.length()) + label + " " + line).stripTrailing());
        }
        String last = "rank " + Wording.number(ranks - 1);
        out.println(" ".repeat(top.length() + 1) + "rank 0 " + "-".repeat(COLUMNS - last.length() - 8) + " " + last);
    }

    private int column(int rank) {
        return (int) Math.round((double) rank * COLUMNS / ranks);
    }
}
