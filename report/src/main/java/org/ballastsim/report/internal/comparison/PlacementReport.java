package org.ballastsim.report.internal.comparison;

import java.io.PrintWriter;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.Json;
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

    public void text(PrintWriter out) {
        ComparisonText.print(comparison, false, false, out);
        if (pays()) {
            String name = best().orElseThrow().name();
            out.println("Another placement pays. Best is " + Wording.quote(name) + ", " + Figures.speedup(gain())
                    + " as fast as " + Wording.quote(today) + ".");
            out.println("--set placement=" + name + " --as rankfile writes it, and so does --as rank_order.");
        } else if (gain().isPresent()) {
            out.println("No other placement is worth the trouble; keep " + Wording.quote(today) + ".");
        }
    }

    public Json json() {
        return ComparisonData.json(comparison, false)
                .put("best", pays() ? best().orElseThrow().name() : today)
                .put("pays", pays());
    }
}
