package org.ballastsim.report.internal.page;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ballastsim.report.internal.comparison.ChangeReport;
import org.ballastsim.report.internal.study.AdviceText;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.RangeFigures;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.scenarios.internal.advice.Advice;
import org.ballastsim.scenarios.internal.advice.ChangeTrial;
import org.ballastsim.simulator.internal.Wording;

/** The page of the ranked changes. */
public final class AdvicePage {
    private static final int MOST_BARS = 10;

    private AdvicePage() {}

    public static Page of(Advice advice) {
        ChangeTrial best = advice.best();
        boolean pays = !best.changes().isEmpty() && advice.verdict(best) != Advice.Verdict.WILL_NOT_MATTER;
        String today = Wording.quote(advice.prepared().name());
        List<ChangeTrial> firsts = advice.changes().stream()
                .map(alternatives -> alternatives.get(0))
                .toList();
        Page page = new Page(
                        advice.scenario(),
                        pays
                                ? "With " + Wording.count(best.changes().size(), "change") + ", " + today + " is "
                                        + RangeFigures.gain(advice.speedup(best), advice.range(best))
                                        + (advice.verdict(best) == Advice.Verdict.TIE
                                                ? ", but that is a tie within the noise."
                                                : ".")
                                : "No change to the communication of " + today + " is worth making.")
                .paste(
                        "To try it, put this in the scenario",
                        pays ? advice.yaml().lines().toList() : List.of())
                .remarks(List.of(
                        "Today it takes " + Figures.time(advice.today().time().mean()) + "."))
                .show(Chart.bars(
                        "What each change would save alone",
                        "run time",
                        List.of("saves", "costs"),
                        firsts.stream()
                                .limit(MOST_BARS)
                                .map(trial -> new Chart.Bar(
                                        title(trial),
                                        List.of(Math.max(0, advice.saving(trial)), Math.max(0, -advice.saving(trial))),
                                        Figures.percent(
                                                advice.saving(trial),
                                                advice.today().time().mean()),
                                        false))));
        if (pays) {
            page.show(ChangeReport.json(advice.summary()).put("type", "script").put("title", "Best together"));
        }
        return page.table(
                        "Changes, each alone",
                        table(
                                advice,
                                advice.changes().stream().flatMap(List::stream).toList()),
                        "Each change is followed by its alternatives.")
                .table("Bounds: what there is to gain in each place", table(advice, advice.bounds()), "")
                .assuming(advice.changes().stream()
                        .map(all -> "For " + title(all.get(0)).split(":", 2)[0] + " to be legal, "
                                + Advice.requires(all.get(0)) + ".")
                        .toList())
                .assuming(advice.skipped().stream()
                        .map(skipped -> "Not tried: " + skipped)
                        .toList())
                .assuming(List.of(ComparisonPage.unlessFitted(!advice.ranges().isEmpty())));
    }

    private static String title(ChangeTrial trial) {
        return trial.title().replaceFirst("^\\{(.*)}$", "$1");
    }

    private static TextTable table(Advice advice, List<ChangeTrial> trials) {
        var table = new TextTable(2);
        table.add("change", "", "time", "saves", "speedup", RangeFigures.HEADING);
        trials.forEach(trial -> table.add(
                title(trial),
                Stream.of(AdviceText.verdict(advice, trial), AdviceText.shift(advice, trial))
                        .filter(text -> !text.isEmpty())
                        .collect(Collectors.joining("; ")),
                Figures.time(trial.time().mean()),
                Figures.percent(advice.saving(trial), advice.today().time().mean()),
                Figures.speedup(advice.speedup(trial)),
                RangeFigures.speedup(advice.range(trial))));
        return table;
    }
}
