package org.ballastsim.report.internal.explanation;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.ballastsim.report.internal.comparison.ComparisonJson;
import org.ballastsim.report.internal.comparison.VariantFigure;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.RankTimes;
import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.analysis.Cause;
import org.ballastsim.simulator.internal.analysis.Efficiency;
import org.ballastsim.simulator.internal.analysis.PhaseTimer;

/** An explanation for programs and spreadsheets. */
public final class ExplanationData {
    private static final int MOST_CAUSES = 20;

    private static final Map<String, PhaseFigure> PHASE_FIGURES = phaseFigures();

    private ExplanationData() {}

    public static void json(Explanation explanation, boolean perRank, PrintWriter out) {
        Json.document(out, json -> {
            json.writeStringField("name", explanation.alone().name());
            json.writeArrayFieldStart("variants");
            json.writeStartObject();
            ComparisonJson.variant(json, explanation.alone(), explanation.prediction());
            keys(json, explanation, perRank, Map.of());
            json.writeEndObject();
            json.writeEndArray();
        });
    }

    /** What an explanation adds to a variant. {@code more} is further figures for each phase. */
    public static void keys(JsonGenerator json, Explanation explanation, boolean perRank, Map<String, PhaseFigure> more)
            throws IOException {
        Prediction run = explanation.prediction();
        Analysis analysis = explanation.internal().analysis();
        Map<String, PhaseFigure> figures = new LinkedHashMap<>(PHASE_FIGURES);
        figures.putAll(more);
        Json.number(json, "steps_traced", explanation.stepsTraced());
        Json.number(json, "direct_wait_s", explanation.directWaiting().mean());
        Json.number(json, "indirect_wait_s", explanation.indirectWaiting().mean());
        Json.number(json, "wait_hops", analysis.propagation().meanHops());
        efficiency(json, explanation.internal().efficiency());
        causes(json, analysis.causes().all(), perRank);
        json.writeArrayFieldStart("phases");
        for (PhaseTimer phase : analysis.phases()) {
            json.writeStartObject();
            json.writeStringField("path", phase.path());
            json.writeStringField("type", phase.type());
            for (Map.Entry<String, PhaseFigure> figure : figures.entrySet()) {
                Json.number(json, figure.getKey(), figure.getValue().of(analysis, phase));
            }
            json.writeEndObject();
        }
        json.writeEndArray();
        if (perRank) {
            json.writeObjectFieldStart("per_rank");
            ComparisonJson.perRank(json, run.ranks(), VariantFigure.ofRanks(explanation));
            Json.numbers(json, "wait_hops", run.ranks(), analysis.propagation()::hops);
            json.writeEndObject();
        }
    }

    public static void efficiency(JsonGenerator json, Efficiency efficiency) throws IOException {
        json.writeObjectFieldStart("efficiency");
        Json.number(json, "parallel", efficiency.parallel());
        Json.number(json, "load_balance", efficiency.loadBalance());
        Json.number(json, "serialisation", efficiency.serialisation());
        Json.number(json, "transfer", efficiency.transfer());
        json.writeEndObject();
    }

    private static void causes(JsonGenerator json, List<Cause> causes, boolean all) throws IOException {
        json.writeArrayFieldStart("causes");
        for (Cause cause : all ? causes : causes.stream().limit(MOST_CAUSES).toList()) {
            json.writeStartObject();
            json.writeStringField("path", cause.path());
            json.writeNumberField("rank", cause.rank());
            Json.number(json, "short_term_s", cause.shortTerm());
            Json.number(json, "long_term_s", cause.longTerm());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** A row for each phase, or for each rank. */
    public static void csv(Explanation explanation, boolean perRank, PrintWriter out) {
        Analysis analysis = explanation.internal().analysis();
        if (perRank) {
            Map<String, RankTimes> times = VariantFigure.ofRanks(explanation);
            Csv.row(out, "rank", times.keySet().stream(), "wait_hops");
            IntStream.range(0, explanation.prediction().ranks())
                    .forEach(rank -> Csv.row(
                            out,
                            rank,
                            times.values().stream().map(time -> time.of(rank)),
                            analysis.propagation().hops(rank)));
            return;
        }
        Csv.row(out, "path", "type", PHASE_FIGURES.keySet().stream());
        analysis.phases()
                .forEach(phase -> Csv.row(
                        out,
                        phase.path(),
                        phase.type(),
                        PHASE_FIGURES.values().stream().map(figure -> figure.of(analysis, phase))));
    }

    public interface PhaseFigure {
        OptionalDouble of(Analysis analysis, PhaseTimer phase);
    }

    private static Map<String, PhaseFigure> phaseFigures() {
        Map<String, PhaseFigure> figures = new LinkedHashMap<>();
        figures.put("min_s", (all, phase) -> OptionalDouble.of(phase.time().min()));
        figures.put("mean_s", (all, phase) -> OptionalDouble.of(phase.time().mean()));
        figures.put("max_s", (all, phase) -> OptionalDouble.of(phase.time().max()));
        figures.put("wait_s", (all, phase) -> OptionalDouble.of(phase.waiting()));
        figures.put("imbalance_s", (all, phase) -> OptionalDouble.of(phase.imbalance()));
        figures.put("imbalance_pct", (all, phase) -> phase.imbalancePercent());
        figures.put(
                "critical_path_s",
                (all, phase) -> OptionalDouble.of(all.criticalPath().time(phase)));
        figures.put(
                "critical_imbalance_s",
                (all, phase) -> OptionalDouble.of(all.criticalPath().imbalance(phase)));
        figures.put(
                "caused_short_term_s",
                (all, phase) -> OptionalDouble.of(all.causes().shortTerm(phase)));
        figures.put(
                "caused_long_term_s",
                (all, phase) -> OptionalDouble.of(all.causes().longTerm(phase)));
        return figures;
    }
}
