package org.ballastsim.report.internal.page;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.ballastsim.report.internal.comparison.ComparisonText;
import org.ballastsim.report.internal.comparison.PlacementReport;
import org.ballastsim.report.internal.comparison.RebalanceReport;
import org.ballastsim.report.internal.explanation.Findings;
import org.ballastsim.report.internal.measurement.ReplayText;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.report.internal.writer.RangeFigures;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.validation.internal.replay.Replay;

/** The pages of the studies that run variants side by side. */
public final class ComparisonPage {
    private static final String NO_RANGE =
            "The costs and the machine are as the scenario gives them. They have not been fitted to"
                    + " measurements, so the times have no range; ballast calibrate gives one.";

    private ComparisonPage() {}

    public static Page of(Comparison comparison, RunDetails details) {
        Optional<Prediction> best = best(comparison);
        return figures(
                        new Page(
                                comparison.name(),
                                best.map(run -> answer(comparison, run)).orElse("No variant could run.")),
                        comparison,
                        best.map(Prediction::name))
                .paste(
                        best.map(run -> "The keys of " + Wording.quote(run.name()) + ", for the scenario")
                                .orElse(""),
                        best.filter(any -> comparison.predictions().size() > 1)
                                .map(run -> details.keysOf(run.name()))
                                .orElse(List.of()))
                .runs(details);
    }

    /** The page of one simulated run. */
    public static Page of(Explanation explanation) {
        return ofRealRun(explanation).assuming(assumptions(explanation.alone()));
    }

    public static Page ofRealRun(Explanation explanation) {
        var details = new RunDetails(1);
        details.add(explanation);
        Prediction run = explanation.prediction();
        List<String> findings = Findings.of(explanation);
        return new Page(explanation.alone().name(), findings.get(Math.min(1, findings.size() - 1)))
                .remarks(List.of(takes(explanation.alone(), run) + (findings.size() > 1 ? " " + findings.get(0) : "")))
                .runs(details)
                .assuming(explanation.alone().warnings());
    }

    public static Page of(Replay replay) {
        var details = new RunDetails(replay.measured().variants().size());
        replay.variants().forEach(variant -> details.add(variant.explanation()));
        var errors = replay.variants().stream()
                .mapToDouble(variant -> Math.abs(
                        variant.predicted() / variant.explanation().prediction().time() - 1))
                .summaryStatistics();
        Page page = new Page(
                        replay.measured().name(),
                        errors.getCount() == 0
                                ? "No variant could run."
                                : "Beside the runs that were measured with " + replay.library()
                                        + ", the prediction is off by " + Figures.percent(errors.getAverage(), 1)
                                        + (errors.getCount() > 1
                                                ? " on average, and by " + Figures.percent(errors.getMax(), 1)
                                                        + " at most."
                                                : "."))
                .remarks(replay.variants().stream()
                        .flatMap(variant -> variant.doubt().stream())
                        .map(doubt -> doubt + ".")
                        .toList())
                .remarks(failures(replay.measured()))
                .show(Chart.againstMeasured(new Chart.Series(
                        "variants",
                        Chart.Style.POINTS,
                        replay.variants().stream()
                                .map(variant -> new Chart.Point(
                                        variant.explanation().prediction().name(),
                                        variant.explanation().prediction().time(),
                                        variant.predicted()))
                                .toList())))
                .table("Variants", ReplayText.variants(replay), "Each time is the median of its runs.");
        replay.variants()
                .forEach(variant -> page.table(
                        "Phases", ReplayText.phases(variant), "Times are means over ranks, waiting included."));
        return page.runs(details)
                .assuming(
                        List.of("The work is a stand-in that takes the scenario's times. Only the messages are real."));
    }

    public static Page of(PlacementReport report) {
        Comparison comparison = report.comparison();
        return figures(
                        new Page(comparison.name(), report.answer().orElse("Today's placement could not run.")),
                        comparison,
                        Optional.of(report.advised()))
                .paste(
                        "Add this to the command, to write it for Open MPI",
                        report.advised().equals(report.today())
                                ? List.of()
                                : List.of("--set placement=" + report.advised() + " --as rankfile -o rankfile"));
    }

    public static Page ofIntervals(Comparison comparison) {
        return figures(
                new Page(comparison.name(), RebalanceReport.answer(comparison).orElse("No interval could run.")),
                comparison,
                best(comparison).map(Prediction::name));
    }

    private static Optional<Prediction> best(Comparison comparison) {
        return comparison.predictions().stream()
                .min(Comparator.comparingDouble(run -> comparison.speedup(run).stream()
                        .map(speedup -> -speedup)
                        .findFirst()
                        .orElse(run.time())));
    }

    private static String takes(Comparison comparison, Prediction run) {
        return Wording.quote(run.name()) + " takes " + Figures.time(run.time())
                + comparison
                        .internal(run)
                        .map(range -> " (" + RangeFigures.time(range.time()) + ")")
                        .orElse("") + " on " + Wording.count(run.ranks(), "rank") + ".";
    }

    private static String answer(Comparison comparison, Prediction best) {
        Prediction first = comparison.predictions().get(0);
        if (best.name().equals(first.name()) || comparison.speedup(best).isEmpty()) {
            return takes(comparison, best)
                    + (comparison.predictions().size() > 1 ? " No other variant is faster." : "");
        }
        return Wording.quote(best.name()) + " is the fastest, "
                + RangeFigures.gain(comparison.speedup(best), comparison.internal(best)) + " beside "
                + Wording.quote(first.name())
                + (comparison.isTie(best) ? ", but that is a tie within the noise." : ".");
    }

    private static List<String> failures(Comparison comparison) {
        return comparison.failures().stream()
                .map(failure -> Wording.quote(failure.name()) + " could not run: " + failure.reason())
                .toList();
    }

    private static List<String> assumptions(Comparison comparison) {
        return List.of(
                comparison.description(),
                unlessFitted(comparison.predictions().stream()
                        .anyMatch(run -> comparison.internal(run).isPresent())));
    }

    /** Says why there is no range. It is empty if there is one. */
    static String unlessFitted(boolean isFitted) {
        return isFitted ? "" : NO_RANGE;
    }

    private static Page figures(Page page, Comparison comparison, Optional<String> best) {
        return page.remarks(failures(comparison))
                .show(split(
                        comparison,
                        best,
                        run -> Figures.time(run.time()) + ", " + Figures.speedup(comparison.speedup(run))))
                .table(
                        "Variants",
                        ComparisonText.table(comparison),
                        "Compute, waiting and transfer are means over ranks. SYPD is simulated years per day."
                                + " The bound is the least work in perfect balance, with free communication.",
                        best)
                .assuming(assumptions(comparison));
    }

    static Json split(Comparison comparison, Optional<String> best, Function<Prediction, String> label) {
        return Chart.bars(
                "Where the time goes",
                "time of the mean rank",
                List.of("compute", "waiting", "transfer"),
                comparison.predictions().stream()
                        .map(run -> new Chart.Bar(
                                run.name(),
                                List.of(
                                        run.compute().mean(),
                                        run.waiting().mean(),
                                        run.transfer().mean()),
                                label.apply(run),
                                best.equals(Optional.of(run.name())))));
    }
}
