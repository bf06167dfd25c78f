package org.ballastsim.report.internal.comparison;

import java.io.PrintWriter;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.report.internal.writer.RangeFigures;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.internal.advice.Advice;
import org.ballastsim.simulator.internal.Wording;

/** A comparison of placements, and its verdict on the one named {@code today}. */
public record PlacementReport(Comparison comparison, String today) {
    private Optional<Prediction> best() {
        return comparison.predictions().stream().min(Comparator.comparingDouble(Prediction::time));
    }

    private OptionalDouble gain() {
        return comparison.predictions().stream()
                .filter(placement ->
                        placement.name().equals(today) && best().orElseThrow().time() > 0)
                .mapToDouble(
                        placement -> placement.time() / best().orElseThrow().time())
                .findFirst();
    }

    private boolean pays() {
        return gain().orElse(0) > 1 + Advice.MATTERS && !comparison.isTie(best().orElseThrow());
    }

    /** The name of the placement to use. */
    public String advised() {
        return pays() ? best().orElseThrow().name() : today;
    }

    /** Empty if today's placement could not run. */
    public Optional<String> answer() {
        return gain().stream()
                .mapToObj(gain -> pays()
                        ? "Another placement pays. Best is " + Wording.quote(advised()) + ", " + Figures.speedup(gain())
                                + " as fast as " + Wording.quote(today) + range() + "."
                        : "No other placement is worth the trouble; keep " + Wording.quote(today) + ".")
                .findFirst();
    }

    /** Ranges are those of speedups over the first placement. */
    private String range() {
        String range = RangeFigures.speedup(comparison.internal(best().orElseThrow()));
        return range.isEmpty() || !comparison.variants().get(0).name().equals(today) ? "" : " (" + range + ")";
    }

    public void text(PrintWriter out) {
        ComparisonText.print(comparison, false, false, out);
        answer().ifPresent(out::println);
        if (pays()) {
            out.println("--set placement=" + advised() + " --as rankfile writes it, and so does --as rank_order.");
        }
    }

    public Json json() {
        return ComparisonData.json(comparison, false).put("best", advised()).put("pays", pays());
    }
}
