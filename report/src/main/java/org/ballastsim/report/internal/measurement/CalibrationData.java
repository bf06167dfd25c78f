package org.ballastsim.report.internal.measurement;

import java.io.PrintWriter;
import java.util.stream.Stream;
import org.ballastsim.report.internal.comparison.ComparisonData;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.report.internal.writer.RangeFigures;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.internal.range.Interval;
import org.ballastsim.validation.internal.fit.Calibration;

/** A calibration for programs and spreadsheets. */
public final class CalibrationData {
    private CalibrationData() {}

    public static Json json(Calibration fit, boolean perRank) {
        Stream<Json> variants = fit.comparison().variants().stream()
                .map(outcome -> ComparisonData.variant(fit.comparison(), outcome)
                        .putAll(outcome instanceof Prediction run ? verdict(fit, run, perRank) : new Json()));
        return Json.of("name", fit.comparison().name())
                .put("variants", variants)
                .put("parameters", fit.parameters().stream().map(CalibrationData::parameter));
    }

    private static Json parameter(Calibration.Estimate estimate) {
        return range(estimate.unknown().name(), estimate.value(), estimate.low(), estimate.high())
                .put("determined", estimate.determined());
    }

    private static Json range(String name, Object value, Object low, Object high) {
        return Json.of("name", name).put("value", value).put("low", low).put("high", high);
    }

    private static Json verdict(Calibration fit, Prediction run, boolean perRank) {
        Calibration.Verdict verdict = fit.verdict(run);
        var json = new Json();
        if (!verdict.residuals().isEmpty()) {
            double measured = verdict.measured().orElseThrow();
            json.put("measured_time_s", measured)
                    .put("unexplained_s", measured - run.time())
                    .put("holdout", verdict.holdout())
                    .put("residuals", verdict.residuals().stream().map(CalibrationData::residual));
        }
        verdict.fromOthers()
                .ifPresent(forecast -> json.put(
                        "from_others", Json.of("time_s", forecast.time()).putAll(RangeFigures.json(forecast.range()))));
        return perRank
                ? json.put("per_rank", ComparisonData.perRank(run.ranks(), ComparisonData.rankTimes(run)))
                : json;
    }

    private static Json residual(Calibration.Residual residual) {
        return Json.of("timer", residual.timer())
                .put("stat", residual.stat())
                .put("measured_s", residual.measured())
                .put("predicted_s", residual.predicted());
    }

    public static void csv(Calibration fit, PrintWriter out) {
        Stream<Json> parameters =
                fit.parameters().stream().map(estimate -> parameter(estimate).put("kind", "parameter"));
        Stream<Json> speedups = fit.comparison().predictions().stream()
                .map(run -> range(
                                run.name(),
                                fit.comparison().speedup(run),
                                fit.range(run).speedup().map(Interval::low),
                                fit.range(run).speedup().map(Interval::high))
                        .put("kind", "speedup")
                        .put("determined", fit.range(run).restsOn().isEmpty()));
        Stream<Json> times = fit.comparison().predictions().stream()
                .map(run -> range(
                                run.name(),
                                run.time(),
                                fit.range(run).time().low(),
                                fit.range(run).time().high())
                        .put("kind", "time"));
        Csv.print(
                out,
                "kind name value low high determined",
                Stream.of(parameters, speedups, times).flatMap(rows -> rows));
    }
}
