package org.ballastsim.report.internal.page;

import java.util.List;
import java.util.Optional;
import org.ballastsim.report.internal.layout.LayoutText;
import org.ballastsim.report.internal.study.TuningText;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.range.Interval;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.validation.internal.layout.LayoutTuning;
import org.ballastsim.validation.internal.tune.TunedScenario;
import org.ballastsim.validation.internal.tune.Tuning;

/** The page of a tuning: today's run beside the best setting and the one to run next, under the answer. */
public final class TuningPage {
    private TuningPage() {}

    public static Page of(Tuning tuning) {
        var text = new TuningText(tuning);
        Page page = new Page("Tuning " + tuning.today(), TuningText.answer(tuning));
        if (!tuning.keepsTodays()) {
            page.paste("The setting to paste", tuning.best().changes())
                    .remarks(tuning.best().notes());
        }
        page.remarks(List.of(text.reason(), text.next()));
        return simulated(page, TunedScenario.shown(tuning))
                .show(CalibrationPage.chart(tuning.calibration()))
                .table("Your runs", text.runs(), text.trust())
                .assuming(tuning.assumptions());
    }

    public static Page of(LayoutTuning tuning) {
        var text = new LayoutText(tuning);
        Page page = new Page("Tuning " + tuning.today().name(), LayoutText.answer(tuning));
        if (!tuning.keepsTodays()) {
            page.paste("The layout to paste", tuning.best().changes())
                    .remarks(tuning.best().notes())
                    .remarks(tuning.best().cautions());
        }
        page.remarks(List.of(text.next()))
                .paste(
                        "The layout to run next",
                        text.otherToRun().map(LayoutTuning.Offer::changes).orElse(List.of()))
                .show(Chart.points(
                        "Speed against cost",
                        new Chart.Axis("node-hours for a simulated year", "", false),
                        new Chart.Axis("simulated years per day", "", false),
                        new Chart.Series(
                                "from the cheapest to the fastest",
                                Chart.Style.LINE,
                                tuning.curve().stream()
                                        .map(offer -> point(offer.layout()))
                                        .toList()),
                        new Chart.Series(
                                "today",
                                Chart.Style.TODAY,
                                List.of(point(tuning.today().layout()))),
                        new Chart.Series(
                                "fastest",
                                Chart.Style.BEST,
                                List.of(point(tuning.best().layout())))))
                .show(Chart.againstMeasured(new Chart.Series(
                        "predicted from the other runs",
                        Chart.Style.POINTS,
                        tuning.runs().stream()
                                .flatMap(run -> run.fromOthers().stream()
                                        .map(forecast -> new Chart.Point(
                                                run.name(),
                                                run.measured().orElseThrow(),
                                                forecast.time(),
                                                Optional.of(forecast.range()))))
                                .toList())))
                .table("Layouts", text.curve(), text.aboutTheCurve())
                .table("Components", text.laws(), LayoutText.LAWS)
                .table("Your runs", text.runs(), text.trust());
        return simulated(page, tuning.scenario().shown()).assuming(tuning.assumptions());
    }

    private static Chart.Point point(LayoutTuning.Layout layout) {
        double years = layout.yearsPerDay() * layout.time();
        return new Chart.Point(
                Wording.count(layout.nodes(), "node"),
                layout.nodeHoursPerYear(),
                layout.yearsPerDay(),
                Optional.of(new Interval(
                        years / layout.range().high(), years / layout.range().low())));
    }

    private static Page simulated(Page page, StudyRunner runner) {
        var details = new RunDetails(runner.scenario().variants().size());
        Comparison comparison = Study.compareAll(runner, details::add);
        return page.show(ComparisonPage.split(
                        comparison, Optional.empty(), run -> Figures.time(run.time()) + " simulated"))
                .runs(details);
    }
}
