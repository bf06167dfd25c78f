package org.ballastsim.report.internal.comparison;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Map;
import java.util.Optional;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.Bound;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Failure;
import org.ballastsim.scenarios.Outcome;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.RankTimes;

/** A comparison for programs. */
public final class ComparisonJson {
    private ComparisonJson() {}

    public static void print(Comparison comparison, boolean perRank, PrintWriter out) {
        Json.document(out, json -> content(json, comparison, perRank));
    }

    public static void content(JsonGenerator json, Comparison comparison, boolean perRank) throws IOException {
        json.writeStringField("name", comparison.name());
        json.writeArrayFieldStart("variants");
        for (Outcome variant : comparison.variants()) {
            json.writeStartObject();
            variant(json, comparison, variant);
            if (perRank && variant instanceof Prediction prediction) {
                json.writeObjectFieldStart("per_rank");
                perRank(json, prediction.ranks(), VariantFigure.ofRanks(prediction));
                json.writeEndObject();
            }
            json.writeEndObject();
        }
        json.writeEndArray();
        bound(json, comparison.bound());
    }

    public static void variant(JsonGenerator json, Comparison comparison, Outcome variant) throws IOException {
        json.writeStringField("name", variant.name());
        for (VariantFigure measure : VariantFigure.OF_VARIANT) {
            Json.number(json, measure.key(), measure.of(comparison, variant));
        }
        if (variant instanceof Failure failure) {
            json.writeStringField("error", failure.reason());
        } else {
            options(json, comparison, (Prediction) variant);
        }
    }

    private static void options(JsonGenerator json, Comparison comparison, Prediction variant) throws IOException {
        if (variant.stepLength().isPresent()) {
            Json.number(json, VariantFigure.YEARS_PER_DAY.key(), variant.yearsPerDay());
        }
        for (VariantFigure measure : VariantFigure.OPTIONAL) {
            if (measure.of(comparison, variant).isPresent()) {
                Json.number(json, measure.key(), measure.of(comparison, variant));
            }
        }
        if (comparison.speedupLow(variant).isPresent()) {
            json.writeBooleanField("tie", comparison.isTie(variant));
        }
        if (!variant.internal().changes().isEmpty()) {
            ChangeReport.json(variant.internal(), json);
        }
    }

    public static void perRank(JsonGenerator json, int ranks, Map<String, RankTimes> times) throws IOException {

        for (Map.Entry<String, RankTimes> entry : times.entrySet()) {
            Json.numbers(json, entry.getKey(), ranks, entry.getValue()::of);
        }
    }

    private static void bound(JsonGenerator json, Optional<Bound> bound) throws IOException {
        if (bound.isEmpty()) {
            json.writeNullField("bound");
            return;
        }
        json.writeObjectFieldStart("bound");
        json.writeStringField("variant", bound.get().variant().name());
        Json.number(json, "time_s", bound.get().time());
        Json.number(json, "speedup", bound.get().speedup());
        json.writeEndObject();
    }
}
