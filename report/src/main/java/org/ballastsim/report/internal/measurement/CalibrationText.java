package org.ballastsim.report.internal.measurement;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.RangeFigures;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.internal.range.FitRange;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.validation.internal.fit.Calibration;

/** A calibration for people. */
public final class CalibrationText {
    private CalibrationText() {}

    public static void print(Calibration fit, PrintWriter out) {
        out.println(Wording.printable(fit.comparison().name()));
        out.println();
        parameters(fit).print(out);
        out.println();
        residuals(fit).print(out);
        out.println();
        verdict(fit).forEach(out::println);
        out.println();
        speedups(fit).print(out);
        fit.comparison()
                .failures()
                .forEach(failure -> out.println(
                        Wording.quote(failure.name()) + " could not run: " + Wording.printable(failure.reason())));
    }

    public static TextTable parameters(Calibration fit) {
        var parameters = new TextTable(1);
        parameters.add("parameter", "value", "95% from", "to");
        for (Calibration.Estimate estimate : fit.parameters()) {
            DoubleFunction<String> text =
                    value -> Double.isFinite(value) ? estimate.unknown().text(value, 4) : "any";
            parameters.add(
                    estimate.unknown().name(),
                    text.apply(estimate.value()),
                    text.apply(estimate.low()),
                    text.apply(estimate.high()),
                    estimate.determined() ? "" : "not determined");
        }
        return parameters;
    }

    public static TextTable residuals(Calibration fit) {
        var table = new TextTable(2);
        table.add("variant", "timer", "measured", "predicted", "error", "of the run");
        fit.variants()
                .forEach((name, verdict) -> verdict.residuals().forEach(residual -> {
                    boolean total = verdict.residuals().indexOf(residual) == 0;
                    double error = residual.predicted() - residual.measured();
                    table.add(
                            total ? name : "",
                            residual.timer() + (total ? "" : " (" + residual.stat() + ")"),
                            Figures.time(residual.measured()),
                            Figures.time(residual.predicted()),
                            Figures.error(residual.predicted(), residual.measured()),
                            total
                                    ? ""
                                    : Figures.percent(
                                            error, verdict.residuals().get(0).measured()),
                            verdict.holdout() ? "held out" : "");
                }));
        return table;
    }

    /** Sentences on the errors: in the fitted runs, in those held out, and in each run as the others predict it. */
    public static List<String> verdict(Calibration fit) {
        List<String> sentences = new ArrayList<>();
        for (boolean holdout : List.of(false, true)) {
            var errors = fit.variants().values().stream()
                    .filter(verdict ->
                            verdict.holdout() == holdout && !verdict.residuals().isEmpty())
                    .mapToDouble(verdict -> verdict.residuals().stream()
                                    .mapToDouble(residual -> Math.abs(residual.predicted() - residual.measured()))
                                    .max()
                                    .orElseThrow()
                            / verdict.residuals().get(0).measured())
                    .summaryStatistics();
            sentences.add(
                    errors.getCount() == 0
                            ? "No run was held out; mark one with holdout: true to test the predictions."
                            : (holdout
                                            ? "In the runs that were held out, the largest error is "
                                            : "The fit cannot explain up to ")
                                    + Figures.percent(errors.getMax(), 1) + " of a run.");
        }
        fromOthers(fit).ifPresent(sentences::add);
        return sentences;
    }

    private static Optional<String> fromOthers(Calibration fit) {
        var errors = fit.variants().values().stream()
                .flatMap(verdict -> verdict.fromOthers().stream()
                        .map(forecast -> forecast.time() / verdict.measured().orElseThrow()))
                .mapToDouble(ratio -> Math.abs(ratio - 1))
                .summaryStatistics();
        return Optional.of("Predicted from the others, a run is off by " + Figures.percent(errors.getAverage(), 1)
                        + " on average, and by " + Figures.percent(errors.getMax(), 1) + " at most.")
                .filter(any -> errors.getCount() > 0);
    }

    public static TextTable speedups(Calibration fit) {
        var table = new TextTable(1);
        table.add("variant", "ranks", "time", RangeFigures.HEADING, "speedup", RangeFigures.HEADING);
        for (Prediction variant : fit.comparison().predictions()) {
            FitRange range = fit.range(variant);
            table.add(
                    variant.name(),
                    Wording.number(variant.ranks()),
                    Figures.time(variant.time()),
                    RangeFigures.time(range.time()),
                    Figures.speedup(fit.comparison().speedup(variant)),
                    RangeFigures.speedup(Optional.of(range)),
                    range.restsOn().isEmpty()
                            ? ""
                            : "not determined: rests on "
                                    + (range.restsOn().size() > 3
                                            ? Wording.count(range.restsOn().size(), "parameter")
                                            : Wording.list(range.restsOn())));
        }
        return table;
    }
}
