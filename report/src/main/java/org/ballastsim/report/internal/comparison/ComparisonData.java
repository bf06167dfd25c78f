package org.ballastsim.report.internal.comparison;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.report.internal.writer.RangeFigures;
import org.ballastsim.scenarios.Bound;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Failure;
import org.ballastsim.scenarios.Outcome;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.RankTimes;
import org.ballastsim.simulator.internal.Wording;

/** A comparison for programs and spreadsheets. */
public final class ComparisonData {
    private static final String FIGURES = "ranks steps time_s speedup messages bytes compute_s wait_s transfer_s";

    private ComparisonData() {}

    public static Json json(Comparison comparison, boolean perRank) {
        Stream<Json> variants = comparison.variants().stream()
                .map(outcome -> perRank && outcome instanceof Prediction run
                        ? variant(comparison, run).put("per_rank", perRank(run.ranks(), rankTimes(run)))
                        : variant(comparison, outcome));
        Function<Bound, Json> bound = best -> Json.of("variant", best.variant().name())
                .put("time_s", best.time())
                .put("speedup", best.speedup());
        return Json.of("name", comparison.name())
                .put("variants", variants)
                .put("bound", comparison.bound().map(bound));
    }

    /** The keys that every study gives a variant. One that did not run has null for its figures. */
    public static Json variant(Comparison comparison, Outcome outcome) {
        Json json = Json.of("name", outcome.name());
        if (!(outcome instanceof Prediction run)) {
            Wording.words(FIGURES).forEach(key -> json.put(key, null));
            return json.put("error", ((Failure) outcome).reason());
        }
        json.put("ranks", run.ranks())
                .put("steps", run.steps())
                .put("time_s", run.time())
                .put("speedup", comparison.speedup(run))
                .put("messages", run.messages())
                .put("bytes", run.bytes())
                .put("compute_s", run.compute().mean())
                .put("wait_s", run.waiting().mean())
                .put("transfer_s", run.transfer().mean());
        json.putAll(RangeFigures.json(comparison.internal(run)));
        run.stepLength().ifPresent(length -> json.put("sypd", run.yearsPerDay()));
        comparison.speedupLow(run).ifPresent(low -> json.put("speedup_low", low));
        comparison.speedupHigh(run).ifPresent(high -> json.put("speedup_high", high));
        run.byteHops().ifPresent(hops -> json.put("byte_hops", hops));
        json.putAll(run.internal().extras());
        comparison.speedupLow(run).ifPresent(low -> json.put("tie", comparison.isTie(run)));
        return run.internal().changes().isEmpty() ? json : json.putAll(ChangeReport.json(run.internal()));
    }

    /** Each rank's times, by their keys. */
    public static Map<String, RankTimes> rankTimes(Prediction run) {
        Map<String, RankTimes> times = new LinkedHashMap<>();
        times.put("finish_s", run.finish());
        times.put("compute_s", run.compute());
        times.put("wait_s", run.waiting());
        times.put("transfer_s", run.transfer());
        return times;
    }

    /** An array over the ranks for each of some times. */
    public static Json perRank(int ranks, Map<String, RankTimes> times) {
        var json = new Json();
        times.forEach((key, time) -> json.put(key, IntStream.range(0, ranks).mapToDouble(time::of)));
        return json;
    }

    /** A row with one rank's times. */
    public static Json ofRank(int rank, Map<String, RankTimes> times) {
        Json row = Json.of("rank", rank);
        times.forEach((key, time) -> row.put(key, time.of(rank)));
        return row;
    }

    /** Prints a row for each variant, or for each of its ranks. */
    public static void csv(Comparison comparison, boolean perRank, PrintWriter out) {
        if (perRank) {
            Csv.print(
                    out,
                    "name rank finish_s compute_s wait_s transfer_s error",
                    comparison.variants().stream()
                            .flatMap(outcome -> outcome instanceof Prediction run
                                    ? rankRows(run)
                                    : Stream.of(variant(comparison, outcome))));
            return;
        }
        Json bound = Json.of("bound_time_s", comparison.bound().map(Bound::time))
                .put("bound_speedup", comparison.bound().map(Bound::speedup));
        Csv.print(
                out,
                "name " + FIGURES + " sypd speedup_low speedup_high byte_hops off_node_max_bytes off_node_mean_bytes"
                        + " off_node_min_bytes rebalances moved_cells bound_time_s bound_speedup error"
                        + (comparison.predictions().stream()
                                        .anyMatch(
                                                run -> comparison.internal(run).isPresent())
                                ? RangeFigures.COLUMNS
                                : ""),
                comparison.variants().stream()
                        .map(outcome -> variant(comparison, outcome).putAll(bound)));
    }

    private static Stream<Json> rankRows(Prediction run) {
        Map<String, RankTimes> times = rankTimes(run);
        return IntStream.range(0, run.ranks())
                .mapToObj(rank -> ofRank(rank, times).put("name", run.name()));
    }
}
