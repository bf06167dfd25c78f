package org.ballastsim.report.internal.comparison;

import java.io.PrintWriter;
import java.util.Comparator;
import java.util.Optional;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.report.internal.writer.RangeFigures;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.internal.spec.RebalanceSpec;
import org.ballastsim.simulator.internal.Wording;

/** A comparison whose first variant is never rebalanced, and its verdict. */
public final class RebalanceReport {
    private RebalanceReport() {}

    private static Optional<Prediction> best(Comparison comparison) {
        return comparison.predictions().stream()
                .filter(variant -> !variant.name().equals(RebalanceSpec.NEVER))
                .min(Comparator.comparingDouble(Prediction::time));
    }

    private static boolean pays(Comparison comparison, Prediction best) {
        return comparison.speedup(best).orElse(0) > 1 && !comparison.isTie(best);
    }

    /** Empty if no interval could run. */
    public static Optional<String> answer(Comparison comparison) {
        return best(comparison).map(best -> {
            String range = RangeFigures.speedup(comparison.internal(best));
            return (pays(comparison, best) ? "Rebalancing pays. Best is " : "Rebalancing does not pay. Least bad is ")
                    + Wording.quote(best.name()) + ", with a speedup of " + Figures.speedup(comparison.speedup(best))
                    + (range.isEmpty() ? "." : " (" + range + ").");
        });
    }

    public static void text(Comparison comparison, PrintWriter out) {
        ComparisonText.print(comparison, false, false, out);
        answer(comparison).ifPresent(out::println);
        if (best(comparison).filter(best -> pays(comparison, best)).isPresent()) {
            out.println(
                    "That is beside this partitioner alone. Another, such as tuned, may do better with one partition.");
        }
    }

    public static Json json(Comparison comparison) {
        return ComparisonData.json(comparison, false)
                .put("best", best(comparison).map(Prediction::name))
                .put(
                        "pays",
                        best(comparison).filter(best -> pays(comparison, best)).isPresent());
    }
}
