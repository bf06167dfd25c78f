package org.ballastsim.report.internal.measurement;

import java.io.PrintWriter;
import java.util.List;
import java.util.function.DoubleFunction;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.validation.internal.fit.Calibration;

/** A calibration for people. */
public final class CalibrationText {
    private CalibrationText() {}

    public static void print(Calibration fit, PrintWriter out) {
        out.println(Wording.printable(fit.comparison().name()));
        out.println();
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
        parameters.print(out);
        out.println();
        residuals(fit).print(out);
        out.println();
        unexplained(fit, out);
        out.println();
        speedups(fit).print(out);
        fit.comparison()
                .failures()
                .forEach(failure -> out.println(
                        Wording.quote(failure.name()) + " could not run: " + Wording.printable(failure.reason())));
    }

    private static TextTable residuals(Calibration fit) {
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
                            ReplayText.error(residual.predicted(), residual.measured()),
                            total
                                    ? ""
                                    : Figures.percent(
                                            error, verdict.residuals().get(0).measured()),
                            verdict.holdout() ? "held out" : "");
                }));
        return table;
    }

    private static void unexplained(Calibration fit, PrintWriter out) {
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
            out.println(
                    errors.getCount() == 0
                            ? "No run was held out, so nothing tests the predictions; mark one with holdout: true."
                            : (holdout
                                            ? "In the runs that were held out, the largest error is "
                                            : "The fit cannot explain up to ")
                                    + Figures.percent(errors.getMax(), 1) + " of a run.");
        }
    }

    private static TextTable speedups(Calibration fit) {
        var table = new TextTable(1);
        table.add("variant", "ranks", "time", "speedup", "95% from", "to");
        for (Prediction variant : fit.comparison().predictions()) {
            Calibration.Verdict verdict = fit.verdict(variant);
            table.add(
                    variant.name(),
                    Wording.number(variant.ranks()),
                    Figures.time(variant.time()),
                    Figures.speedup(fit.comparison().speedup(variant)),
                    Figures.speedup(CalibrationData.speedup(fit, variant, -1)),
                    Figures.speedup(CalibrationData.speedup(fit, variant, 1)),
                    verdict.restsOn().isEmpty() ? "" : "not determined: rests on " + Wording.list(verdict.restsOn()));
        }
        return table;
    }
}
