package org.ballastsim.report.internal.measurement;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.ballastsim.report.internal.comparison.ComparisonJson;
import org.ballastsim.report.internal.comparison.VariantFigure;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.Outcome;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.validation.internal.fit.Calibration;

/** A calibration for programs and spreadsheets. */
public final class CalibrationData {
    private CalibrationData() {}

    /** One end of the interval: -1 is the lower, and 1 the upper. */
    static OptionalDouble speedup(Calibration fit, Prediction variant, int end) {
        return fit.comparison().speedup(variant).stream()
                .map(speedup -> speedup
                        * Math.pow(
                                Objects.requireNonNull(fit.variants().get(variant.name()))
                                        .margin(),
                                end))
                .filter(Double::isFinite)
                .findFirst();
    }

    public static void json(Calibration fit, boolean perRank, JsonGenerator json) throws IOException {
        json.writeStringField("name", fit.comparison().name());
        json.writeArrayFieldStart("variants");
        for (Outcome outcome : fit.comparison().variants()) {
            json.writeStartObject();
            ComparisonJson.variant(json, fit.comparison(), outcome);
            if (outcome instanceof Prediction variant) {
                verdict(fit, variant, perRank, json);
            }
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeArrayFieldStart("parameters");
        for (Calibration.Estimate estimate : fit.parameters()) {
            json.writeStartObject();
            json.writeStringField("name", estimate.unknown().name());
            Json.number(json, "value", estimate.value());
            Json.number(json, "low", estimate.low());
            Json.number(json, "high", estimate.high());
            json.writeBooleanField("determined", estimate.determined());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void verdict(Calibration fit, Prediction variant, boolean perRank, JsonGenerator json)
            throws IOException {
        Calibration.Verdict verdict = Objects.requireNonNull(fit.variants().get(variant.name()));
        Json.number(json, "fit_speedup_low", speedup(fit, variant, -1));
        Json.number(json, "fit_speedup_high", speedup(fit, variant, 1));
        json.writeBooleanField("determined", verdict.restsOn().isEmpty());
        Json.strings(json, "rests_on", verdict.restsOn());
        if (!verdict.residuals().isEmpty()) {
            double measured = verdict.residuals().get(0).measured() / verdict.scale();
            Json.number(json, "measured_time_s", measured);
            Json.number(json, "unexplained_s", measured - variant.time());
            json.writeBooleanField("holdout", verdict.holdout());
            json.writeArrayFieldStart("residuals");
            for (Calibration.Residual residual : verdict.residuals()) {
                json.writeStartObject();
                json.writeStringField("timer", residual.timer());
                json.writeStringField("stat", residual.stat());
                Json.number(json, "measured_s", residual.measured());
                Json.number(json, "predicted_s", residual.predicted());
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        if (perRank) {
            json.writeObjectFieldStart("per_rank");
            ComparisonJson.perRank(json, variant.ranks(), VariantFigure.ofRanks(variant));
            json.writeEndObject();
        }
    }

    public static void csv(Calibration fit, PrintWriter out) {
        Csv.row(out, "kind", "name", "value", "low", "high", "determined");
        fit.parameters()
                .forEach(estimate -> Csv.row(
                        out,
                        "parameter",
                        estimate.unknown().name(),
                        estimate.value(),
                        estimate.low(),
                        DoubleStream.of(estimate.high())
                                .filter(Double::isFinite)
                                .findFirst(),
                        estimate.determined()));
        fit.comparison()
                .predictions()
                .forEach(variant -> Csv.row(
                        out,
                        "speedup",
                        variant.name(),
                        fit.comparison().speedup(variant),
                        speedup(fit, variant, -1),
                        speedup(fit, variant, 1),
                        Objects.requireNonNull(fit.variants().get(variant.name()))
                                .restsOn()
                                .isEmpty()));
    }
}
