package org.ballastsim.report.internal.study;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.ballastsim.report.internal.comparison.ChangeReport;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.report.internal.writer.RangeFigures;
import org.ballastsim.scenarios.internal.advice.Advice;
import org.ballastsim.scenarios.internal.advice.ChangeTrial;

/** Advice for programs and spreadsheets. */
public final class AdviceData {
    private AdviceData() {}

    public static Json json(Advice advice) {
        Stream<Json> changes = advice.changes().stream()
                .map(alternatives -> trial(advice, alternatives.get(0))
                        .put("requires", Advice.requires(alternatives.get(0)))
                        .put("alternatives", alternatives.stream().skip(1).map(trial -> trial(advice, trial))));
        Json best = figures(advice, advice.best()).putAll(ChangeReport.json(advice.summary()));
        return Json.of("name", advice.scenario())
                .put("variant", advice.prepared().name())
                .put("time_s", advice.today().time().mean())
                .putAll(advice.range(advice.today())
                        .map(range -> RangeFigures.json(range.time()))
                        .orElseGet(Json::new))
                .put("changes", changes)
                .put("bounds", advice.bounds().stream().map(trial -> trial(advice, trial)))
                .put("best", best.put("yaml", advice.yaml()))
                .put("skipped", advice.skipped());
    }

    private static Json trial(Advice advice, ChangeTrial trial) {
        Json json = Json.of("change", trial.title()).putAll(figures(advice, trial));
        advice.shift(trial)
                .ifPresent(shift -> json.put(
                        "waiting_moves",
                        Json.of("to", shift.path())
                                .put("wait_s", shift.waiting())
                                .put("timer_s", shift.timer())));
        return json;
    }

    private static Json figures(Advice advice, ChangeTrial trial) {
        return Json.of("time_s", trial.time().mean())
                .put("saving_s", advice.saving(trial))
                .put("speedup", advice.speedup(trial))
                .put("verdict", advice.verdict(trial).name().toLowerCase(Locale.ROOT))
                .putAll(RangeFigures.json(advice.range(trial)));
    }

    public static void csv(Advice advice, PrintWriter out) {
        List<Json> rows = new ArrayList<>();
        advice.changes().forEach(all -> rows.add(trial(advice, all.get(0)).put("kind", "change")));
        advice.bounds().forEach(trial -> rows.add(trial(advice, trial).put("kind", "bound")));
        rows.add(trial(advice, advice.best()).put("kind", "best"));
        Csv.print(
                out,
                "kind change time_s saving_s speedup verdict" + (advice.ranges().isEmpty() ? "" : RangeFigures.COLUMNS),
                rows.stream());
    }
}
