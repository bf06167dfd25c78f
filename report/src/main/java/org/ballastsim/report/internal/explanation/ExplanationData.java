package org.ballastsim.report.internal.explanation;

import java.io.PrintWriter;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.report.internal.comparison.ComparisonData;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.RankTimes;
import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.analysis.Cause;
import org.ballastsim.simulator.internal.analysis.Efficiency;
import org.ballastsim.simulator.internal.analysis.PhaseTimer;

/** An explanation for programs and spreadsheets. */
public final class ExplanationData {
    static final int MOST_CAUSES = 20;

    private ExplanationData() {}

    public static Json json(Explanation explanation, boolean perRank) {
        Json variant = ComparisonData.variant(explanation.alone(), explanation.prediction())
                .putAll(keys(explanation, perRank, phase -> new Json()));
        return Json.of("name", explanation.alone().name()).put("variants", Stream.of(variant));
    }

    /** What an explanation adds to a variant. {@code more} gives further figures for each phase. */
    public static Json keys(Explanation explanation, boolean perRank, Function<PhaseTimer, Json> more) {
        Analysis analysis = explanation.internal().analysis();
        int ranks = explanation.prediction().ranks();
        Stream<Cause> causes = analysis.causes().all().stream().limit(perRank ? Long.MAX_VALUE : MOST_CAUSES);
        Function<PhaseTimer, Json> phases = phase -> phase(analysis, phase).putAll(more.apply(phase));
        Json json = Json.of("steps_traced", explanation.stepsTraced())
                .put("direct_wait_s", explanation.directWaiting().mean())
                .put("indirect_wait_s", explanation.indirectWaiting().mean())
                .put("wait_hops", analysis.propagation().meanHops())
                .put("efficiency", efficiency(explanation.internal().efficiency()))
                .put("causes", causes.map(ExplanationData::cause))
                .put("phases", analysis.phases().stream().map(phases));
        if (!explanation.internal().components().isEmpty()) {
            json.put("components", explanation.internal().components().stream().map(ComponentReport::json));
        }
        IntToDoubleFunction hops = analysis.propagation()::hops;
        return perRank
                ? json.put(
                        "per_rank",
                        ComparisonData.perRank(ranks, rankTimes(explanation))
                                .put("wait_hops", IntStream.range(0, ranks).mapToDouble(hops)))
                : json;
    }

    static Map<String, RankTimes> rankTimes(Explanation explanation) {
        Map<String, RankTimes> times = ComparisonData.rankTimes(explanation.prediction());
        times.put("indirect_wait_s", explanation.indirectWaiting());
        return times;
    }

    public static Json efficiency(Efficiency efficiency) {
        return Json.of("parallel", efficiency.parallel())
                .put("load_balance", efficiency.loadBalance())
                .put("serialisation", efficiency.serialisation())
                .put("transfer", efficiency.transfer());
    }

    static Json cause(Cause cause) {
        return Json.of("path", cause.path())
                .put("rank", cause.rank())
                .put("short_term_s", cause.shortTerm())
                .put("long_term_s", cause.longTerm());
    }

    private static Json phase(Analysis analysis, PhaseTimer phase) {
        return Json.of("path", phase.path())
                .put("type", phase.type())
                .put("min_s", phase.time().min())
                .put("mean_s", phase.time().mean())
                .put("max_s", phase.time().max())
                .put("wait_s", phase.waiting())
                .put("imbalance_s", phase.imbalance())
                .put("imbalance_pct", phase.imbalancePercent())
                .put("critical_path_s", analysis.criticalPath().time(phase))
                .put("critical_imbalance_s", analysis.criticalPath().imbalance(phase))
                .put("caused_short_term_s", analysis.causes().shortTerm(phase))
                .put("caused_long_term_s", analysis.causes().longTerm(phase));
    }

    /** Prints a row for each phase, or for each rank. */
    public static void csv(Explanation explanation, boolean perRank, PrintWriter out) {
        Analysis analysis = explanation.internal().analysis();
        if (perRank) {
            Map<String, RankTimes> times = rankTimes(explanation);
            Csv.print(
                    out,
                    "rank finish_s compute_s wait_s transfer_s indirect_wait_s wait_hops",
                    IntStream.range(0, explanation.prediction().ranks())
                            .mapToObj(rank -> ComparisonData.ofRank(rank, times)
                                    .put("wait_hops", analysis.propagation().hops(rank))));
        } else {
            Csv.print(
                    out,
                    "path type min_s mean_s max_s wait_s imbalance_s imbalance_pct critical_path_s critical_imbalance_s"
                            + " caused_short_term_s caused_long_term_s",
                    analysis.phases().stream().map(phase -> phase(analysis, phase)));
        }
    }
}
