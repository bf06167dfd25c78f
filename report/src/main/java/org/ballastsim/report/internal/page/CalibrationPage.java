package org.ballastsim.report.internal.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ballastsim.report.internal.measurement.CalibrationText;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.validation.internal.fit.Calibration;

/** The page of a fit. */
public final class CalibrationPage {
    private CalibrationPage() {}

    /** The answer is the hardest test that the runs allow: those held out, then each from the others, then the fit. */
    public static Page of(Calibration fit) {
        List<String> verdict = new ArrayList<>(CalibrationText.verdict(fit));
        boolean holdsOut = fit.variants().values().stream()
                .anyMatch(run -> run.holdout() && !run.residuals().isEmpty());
        String answer = verdict.remove(holdsOut ? 1 : verdict.size() > 2 ? 2 : 0);
        return new Page(fit.comparison().name(), answer)
                .remarks(verdict)
                .paste(
                        "The fitted values, for the scenario; -o writes it with their ranges",
                        Stream.concat(
                                        Stream.of("parameters:"),
                                        fit.parameters().stream()
                                                .map(each ->
                                                        "  " + each.unknown().name() + ": "
                                                                + each.unknown().text(each.value(), 4)))
                                .toList())
                .show(chart(fit))
                .table("Predictions", CalibrationText.speedups(fit), "")
                .table("Parameters", CalibrationText.parameters(fit), "")
                .table("Timers", CalibrationText.residuals(fit), "")
                .assuming(List.of(fit.comparison().description()))
                .assuming(fit.parameters().stream()
                        .filter(each -> !each.determined())
                        .map(each -> "The measurements do not determine "
                                + each.unknown().name() + ".")
                        .toList());
    }

    static Json chart(Calibration fit) {
        Map<String, List<Chart.Point>> points = new HashMap<>();
        for (Prediction run : fit.comparison().predictions()) {
            Calibration.Verdict verdict = fit.verdict(run);
            Calibration.Forecast forecast = verdict.fromOthers()
                    .orElseGet(() ->
                            new Calibration.Forecast(run.time(), fit.range(run).time()));
            verdict.measured()
                    .ifPresent(time -> points.computeIfAbsent(
                                    verdict.holdout()
                                            ? "held out"
                                            : verdict.fromOthers().isPresent()
                                                    ? "predicted from the other runs"
                                                    : "fitted, so no test",
                                    any -> new ArrayList<>())
                            .add(new Chart.Point(run.name(), time, forecast.time(), Optional.of(forecast.range()))));
        }
        return Chart.againstMeasured(new TreeMap<>(points)
                .entrySet().stream()
                        .map(kind -> new Chart.Series(
                                kind.getKey(),
                                kind.getKey().equals("held out") ? Chart.Style.TODAY : Chart.Style.POINTS,
                                kind.getValue()))
                        .toArray(Chart.Series[]::new));
    }
}
