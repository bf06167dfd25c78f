package org.ballastsim.report.internal.page;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.report.internal.comparison.ComparisonData;
import org.ballastsim.report.internal.explanation.ComponentBoxes;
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
        int lines = (int) Math.max(10, MOST_LINES * detail);
        List<ClockLine> tree = ClockLine.tree(
                analysis.phases(), explanation.internal().prepared().schedule());
        return Json.of("findings", findings)
                .put("steps_traced", explanation.stepsTraced())
                .put(
                        "efficiency",
                        ExplanationData.efficiency(explanation.internal().efficiency()))
                .put("phases", analysis.phases().stream().limit(lines).map(PhaseTimer::path))
                .put("causes", Findings.byCost(analysis).stream().limit(lines).map(phase -> cause(analysis, phase)))
                .put("linesLeftOut", Math.max(0, tree.size() - lines))
                .put("tree", tree.stream().limit(lines).map(line -> clock(line, run)))
                .put(
                        "boxes",
                        ComponentBoxes.of(explanation).boxes().stream()
                                .map(box -> Json.of("name", box.name())
                                        .put("first", box.first())
                                        .put("end", box.end())
                                        .put("from", box.from())
                                        .put("to", box.to())))
                .putAll(MapData.of(explanation, detail))
                .put("timeline", TimelineData.of(analysis, detail))
                .put("bars", RankData.bars(run, detail))
                .put("matrix", RankData.matrix(analysis.propagation(), run.ranks(), detail))
                .embeddable();
    }

    private static Json cause(Analysis analysis, PhaseTimer phase) {
        return Json.of("path", phase.path())
                .put("shortTerm", analysis.causes().shortTerm(phase))
                .put("longTerm", analysis.causes().longTerm(phase))
                .put("waiting", phase.waiting())
                .put("onPath", analysis.criticalPath().time(phase))
                .put("imbalance", analysis.criticalPath().imbalance(phase));
    }

    private static Json clock(ClockLine line, Prediction run) {
        return Json.of("name", line.name())
                .put("depth", line.depth())
                .put("mean", line.time().mean())
                .put("compute", line.compute())
                .put("waiting", line.waiting())
                .put("figures", ProfilerViews.clockFigures(line, run));
    }

    /** Rounds the values at some indices to the four digits that the page shows. A count is kept whole. */
    static Stream<BigDecimal> rounded(IntStream indices, IntToDoubleFunction value) {
        return indices.mapToDouble(value)
                .mapToObj(exact -> new BigDecimal(exact, new MathContext(exact == Math.rint(exact) ? 0 : 4)));
    }

    public static void write(Explanation explanation, PrintWriter out) {
        var page = new Page(1);
        page.add(explanation);
        page.write(explanation.alone(), out);
    }

    public static void write(Replay replay, PrintWriter out) {
        var page = new Page(replay.measured().variants().size());
        replay.variants().forEach(variant -> page.add(variant.explanation()));
        page.write(replay.measured(), ReplayData.json(replay, false), out);
    }

    public void write(Comparison comparison, PrintWriter out) {
        write(comparison, ComparisonData.json(comparison, false), out);
    }

    private void write(Comparison comparison, Json figures, PrintWriter out) {
        List<String> data = new ArrayList<>();
        data.add(
                Json.of("description", comparison.description()).putAll(figures).embeddable());
        comparison.predictions().forEach(variant -> data.add(Objects.requireNonNull(details.get(variant.name()))));
        Html.write(out, "page.html", data, "maps.js", "timeline.js", "ranks.js", "tables.js", "page.js");
    }
}
