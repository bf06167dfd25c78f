package org.ballastsim.report.internal.page;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.tree.YamlWriter;
import org.ballastsim.report.internal.comparison.ChangeReport;
import org.ballastsim.report.internal.explanation.ComponentBoxes;
import org.ballastsim.report.internal.explanation.ExplanationData;
import org.ballastsim.report.internal.explanation.Findings;
import org.ballastsim.report.internal.explanation.ProfilerViews;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.analysis.ClockLine;
import org.ballastsim.simulator.internal.analysis.PhaseTimer;

/** What a page shows of each explained variant, binned until it fits. */
public final class RunDetails {
    /** Of the 5 MB that a page may have, this is for the variants; the rest is for scripts and the summary. */
    private static final double ROOM = 4_300_000;

    private static final double LEAST_DETAIL = 1e-4;
    private static final int MOST_LINES = 2000;
    private static final int MOST_COLOURS = 9;

    private final double roomEach;
    private final List<String> details = new ArrayList<>();
    private final Map<String, List<String>> keys = new HashMap<>();

    /** Room for so many variants. */
    public RunDetails(int variants) {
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
        details.add(data);
        keys.put(
                explanation.prediction().name(),
                explanation.internal().prepared().partitioned().variant().written().own().entries().entrySet().stream()
                        .filter(key -> !key.getKey().equals("measured"))
                        .map(key -> key.getKey() + ": "
                                + YamlWriter.write(key.getValue()).strip())
                        .toList());
    }

    private static String data(Explanation explanation, List<String> findings, double detail) {
        Analysis analysis = explanation.internal().analysis();
        Prediction run = explanation.prediction();
        int lines = (int) Math.max(10, MOST_LINES * detail);
        List<ClockLine> tree = ClockLine.tree(
                analysis.phases(), explanation.internal().prepared().schedule());
        return Json.of("name", run.name())
                .put("ranks", run.ranks())
                .put("time_s", run.time())
                .putAll(ChangeReport.json(run.internal()))
                .put("findings", findings)
                .put(
                        "work",
                        analysis.phases().stream()
                                .filter(phase -> !phase.communicates())
                                .sorted(Comparator.comparingDouble(
                                        phase -> -phase.time().max()))
                                .limit(MOST_COLOURS)
                                .map(PhaseTimer::path))
                .put("culprits", RankData.culprits(analysis, run.ranks()))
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
                .put("maps", MapData.of(explanation, detail))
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

    /** The JSON of each variant, in the order in which they were added. */
    List<String> embeddable() {
        return details;
    }

    /** The keys that the scenario gives a variant, as YAML. */
    List<String> keysOf(String variant) {
        return keys.getOrDefault(variant, List.of());
    }
}
