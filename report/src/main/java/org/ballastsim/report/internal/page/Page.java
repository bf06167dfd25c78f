package org.ballastsim.report.internal.page;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.ballastsim.report.internal.comparison.ComparisonJson;
import org.ballastsim.report.internal.explanation.ExplanationData;
import org.ballastsim.report.internal.explanation.Findings;
import org.ballastsim.report.internal.explanation.ProfilerViews;
import org.ballastsim.report.internal.measurement.ReplayData;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.analysis.ClockLine;
import org.ballastsim.simulator.internal.analysis.PhaseTimer;
import org.ballastsim.validation.internal.replay.Replay;

/** The page of one or more explained variants, binned until it fits. */
public final class Page {
    /** Of the 5 MB that a page may have, this is for the variants; the rest is for scripts and the summary. */
    private static final double ROOM = 4_300_000;

    private static final double LEAST_DETAIL = 1e-4;
    private static final int MOST_LINES = 2000;

    private final double roomEach;
    private final Map<String, String> details = new LinkedHashMap<>();

    /** A page for so many variants. */
    public Page(int variants) {
        roomEach = ROOM / variants;
    }

    /** Bins a variant at once, so that its timeline can be forgotten before the next one runs. */
    public void add(Explanation explanation) {
        List<String> findings = Findings.of(explanation);
        double detail = 1;
        String data = data(explanation, findings, detail);
        while (data.length() > roomEach && detail > LEAST_DETAIL) {
            detail *= Math.min(0.7, 0.9 * roomEach / data.length());
            data = data(explanation, findings, detail);
        }
        details.put(explanation.prediction().name(), data);
    }

    private static String data(Explanation explanation, List<String> findings, double detail) {
        Analysis analysis = explanation.internal().analysis();
        Prediction run = explanation.prediction();
        return Html.embeddable(json -> {
            Json.strings(json, "findings", findings);
            json.writeNumberField("steps_traced", explanation.stepsTraced());
            ExplanationData.efficiency(json, explanation.internal().efficiency());
            int lines = (int) Math.max(10, MOST_LINES * detail);
            Json.strings(
                    json,
                    "phases",
                    analysis.phases().stream()
                            .limit(lines)
                            .map(PhaseTimer::path)
                            .toList());
            causes(json, analysis, lines);
            tree(
                    json,
                    ClockLine.tree(
                            analysis.phases(), explanation.internal().prepared().schedule()),
                    run,
                    lines);
            MapData.write(json, explanation, detail);
            TimelineData.write(json, analysis, detail);
            RankData.bars(json, run, detail);
            RankData.matrix(json, analysis.propagation(), run.ranks(), detail);
        });
    }

    private static void causes(JsonGenerator json, Analysis analysis, int most) throws IOException {
        json.writeArrayFieldStart("causes");
        for (PhaseTimer phase : Findings.byCost(analysis).stream().limit(most).toList()) {
            json.writeStartObject();
            json.writeStringField("path", phase.path());
            Json.number(json, "shortTerm", analysis.causes().shortTerm(phase));
            Json.number(json, "longTerm", analysis.causes().longTerm(phase));
            Json.number(json, "waiting", phase.waiting());
            Json.number(json, "onPath", analysis.criticalPath().time(phase));
            Json.number(json, "imbalance", analysis.criticalPath().imbalance(phase));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void tree(JsonGenerator json, List<ClockLine> lines, Prediction run, int most) throws IOException {
        json.writeNumberField("linesLeftOut", Math.max(0, lines.size() - most));
        json.writeArrayFieldStart("tree");
        for (ClockLine line : lines.stream().limit(most).toList()) {
            json.writeStartObject();
            json.writeStringField("name", line.name());
            json.writeNumberField("depth", line.depth());
            Json.number(json, "mean", line.time().mean());
            Json.number(json, "compute", line.compute());
            Json.number(json, "waiting", line.waiting());
            Json.strings(json, "figures", ProfilerViews.clockFigures(line, run));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** Four digits are as many as the page shows, but a count is kept whole. */
    static void rounded(JsonGenerator json, String key, int count, IntToDoubleFunction value) throws IOException {
        json.writeArrayFieldStart(key);
        var digits = new MathContext(4);
        for (int n = 0; n < count; n++) {
            double exact = value.applyAsDouble(n);
            json.writeNumber(
                    new BigDecimal(exact, exact == Math.rint(exact) ? MathContext.UNLIMITED : digits).toString());
        }
        json.writeEndArray();
    }

    public static void write(Replay replay, PrintWriter out) {
        var page = new Page(replay.measured().variants().size());
        replay.variants().forEach(variant -> page.add(variant.explanation()));
        page.write(replay.measured(), json -> ReplayData.json(replay, false, json), out);
    }

    public void write(Comparison comparison, PrintWriter out) {
        write(comparison, json -> ComparisonJson.content(json, comparison, false), out);
    }

    private void write(Comparison comparison, Json.Content figures, PrintWriter out) {
        String summary = Html.embeddable(json -> {
            json.writeStringField("description", comparison.description());
            figures.write(json);
        });
        Stream<String> variants =
                comparison.predictions().stream().map(variant -> Objects.requireNonNull(details.get(variant.name())));
        Html.write(
                out,
                "page.html",
                Stream.concat(Stream.of(summary), variants).toList(),
                "maps.js",
                "timeline.js",
                "ranks.js",
                "tables.js",
                "page.js");
    }
}
