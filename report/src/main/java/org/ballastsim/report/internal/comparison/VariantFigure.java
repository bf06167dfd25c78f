package org.ballastsim.report.internal.comparison;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.Outcome;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.RankTimes;

/** A figure of a variant, with its name in JSON and CSV. */
public record VariantFigure(String key, BiFunction<Comparison, Prediction, OptionalDouble> value) {
    static final VariantFigure YEARS_PER_DAY =
            new VariantFigure("sypd", (comparison, variant) -> variant.yearsPerDay());

    /** Those that only some scenarios have. */
    static final List<VariantFigure> OPTIONAL = List.of(
            new VariantFigure("speedup_low", Comparison::speedupLow),
            new VariantFigure("speedup_high", Comparison::speedupHigh),
            new VariantFigure("byte_hops", (comparison, variant) -> variant.byteHops()),
            extra("off_node_max_bytes"),
            extra("off_node_mean_bytes"),
            extra("off_node_min_bytes"),
            extra("rebalances"),
            extra("moved_cells"));

    static final List<VariantFigure> OF_VARIANT = List.of(
            of("ranks", Prediction::ranks),
            of("steps", Prediction::steps),
            of("time_s", Prediction::time),
            new VariantFigure("speedup", Comparison::speedup),
            of("messages", variant -> (double) variant.messages()),
            of("bytes", Prediction::bytes),
            of("compute_s", variant -> variant.compute().mean()),
            of("wait_s", variant -> variant.waiting().mean()),
            of("transfer_s", variant -> variant.transfer().mean()));

    private static VariantFigure of(String key, ToDoubleFunction<Prediction> value) {
        return new VariantFigure(key, (comparison, variant) -> OptionalDouble.of(value.applyAsDouble(variant)));
    }

    private static VariantFigure extra(String key) {
        return new VariantFigure(
                key,
                (comparison, variant) -> Stream.ofNullable(
                                variant.internal().extras().get(key))
                        .mapToDouble(figure -> figure)
                        .findFirst());
    }

    /** The times of each rank, by their names. */
    public static Map<String, RankTimes> ofRanks(Prediction variant) {
        Map<String, RankTimes> times = new LinkedHashMap<>();
        times.put("finish_s", variant.finish());
        times.put("compute_s", variant.compute());
        times.put("wait_s", variant.waiting());
        times.put("transfer_s", variant.transfer());
        return times;
    }

    public static Map<String, RankTimes> ofRanks(Explanation explanation) {
        Map<String, RankTimes> times = ofRanks(explanation.prediction());
        times.put("indirect_wait_s", explanation.indirectWaiting());
        return times;
    }

    /** Empty for a variant that did not run. */
    OptionalDouble of(Comparison comparison, Outcome outcome) {
        return outcome instanceof Prediction variant ? value.apply(comparison, variant) : OptionalDouble.empty();
    }
}
