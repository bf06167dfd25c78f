package org.ballastsim.report.internal.measurement;

import java.io.PrintWriter;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.ballastsim.report.internal.comparison.ComparisonData;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.validation.internal.fit.Calibration;

/** A calibration for programs and spreadsheets. */
public final class CalibrationData {
    private CalibrationData() {}

    /** One end of a speedup's 95% interval: the lower for an end of -1, and the upper for 1. */
    static OptionalDouble speedup(Calibration fit, Prediction variant, int end) {
        return fit.comparison().speedup(variant).stream()
                .map(speedup -> speedup * Math.pow(fit.verdict(variant).margin(), end))
                .filter(Double::isFinite)
                .findFirst();
    }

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
        Json json = Json.of("fit_speedup_low", speedup(fit, run, -1))
                .put("fit_speedup_high", speedup(fit, run, 1))
                .put("determined", verdict.restsOn().isEmpty())
                .put("rests_on", verdict.restsOn());
        if (!verdict.residuals().isEmpty()) {
            double measured = verdict.residuals().get(0).measured() / verdict.scale();
            json.put("measured_time_s", measured)
                    .put("unexplained_s", measured - run.time())
                    .put("holdout", verdict.holdout())
                    .put("residuals", verdict.residuals().stream().map(CalibrationData::residual));
        }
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
                                run.name(), fit.comparison().speedup(run), speedup(fit, run, -1), speedup(fit, run, 1))
                        .put("kind", "speedup")
                        .put("determined", fit.verdict(run).restsOn().isEmpty()));
        Csv.print(out, "kind name value low high determined", Stream.concat(parameters, speedups));
    }
}
