package org.ballastsim.report.internal.measurement;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ballastsim.report.internal.comparison.ComparisonCsv;
import org.ballastsim.report.internal.comparison.ComparisonJson;
import org.ballastsim.report.internal.explanation.ExplanationData;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.Outcome;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.simulator.schedule.CollectiveCall;
import org.ballastsim.validation.internal.replay.Replay;
import org.ballastsim.validation.internal.replay.ReplayedVariant;

/** A replay for programs and spreadsheets. */
public final class ReplayData {
    private ReplayData() {}

    static Optional<ReplayedVariant> find(Replay replay, Outcome outcome) {
        return replay.variants().stream()
                .filter(variant -> variant.explanation().prediction().name().equals(outcome.name()))
                .findFirst();
    }

    public static void json(Replay replay, boolean perRank, JsonGenerator json) throws IOException {
        json.writeStringField("name", replay.measured().name());
        json.writeStringField("mpi", replay.library());
        json.writeArrayFieldStart("variants");
        for (Outcome outcome : replay.measured().variants()) {
            json.writeStartObject();
            ComparisonJson.variant(json, replay.measured(), outcome);
            Optional<ReplayedVariant> variant = find(replay, outcome);
            if (variant.isPresent()) {
                variant(json, replay, variant.get(), perRank);
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void variant(JsonGenerator json, Replay replay, ReplayedVariant variant, boolean perRank)
            throws IOException {
        Json.number(json, "predicted_time_s", variant.predicted());
        Json.number(json, "predicted_speedup", replay.predictedSpeedup(variant));
        Json.numbers(json, "times_s", variant.times().size(), variant.times()::get);
        json.writeBooleanField("conclusive", variant.doubts().isEmpty());
        Json.strings(json, "doubts", variant.doubts());
        json.writeObjectFieldStart("received");
        json.writeNumberField("messages", variant.received().messages());
        json.writeNumberField("bytes", variant.received().bytes());
        json.writeEndObject();
        json.writeObjectFieldStart("collective_calls");
        for (Map.Entry<CollectiveCall, Long> calls : variant.received().calls().entrySet()) {
            json.writeNumberField(calls.getKey().name().toLowerCase(Locale.ROOT), calls.getValue());
        }
        json.writeEndObject();
        ExplanationData.keys(
                json,
                variant.explanation(),
                perRank,
                Map.of("predicted_mean_s", (analysis, phase) -> OptionalDouble.of(variant.predicted(phase))));
    }

    /** A row for each variant, which has no path, and one for each of its phases. */
    public static void csv(Replay replay, boolean perRank, PrintWriter out) {
        if (perRank) {
            ComparisonCsv.print(replay.measured(), true, out);
            return;
        }
        Csv.row(out, "name", "path", "predicted_s", "measured_s", "fastest_s", "slowest_s", "doubts", "error");
        for (ReplayedVariant variant : replay.variants()) {
            Prediction run = variant.explanation().prediction();
            Csv.row(
                    out,
                    run.name(),
                    "",
                    variant.predicted(),
                    run.time(),
                    Collections.min(variant.times()),
                    Collections.max(variant.times()),
                    String.join("; ", variant.doubts()),
                    "");
            variant.phases()
                    .forEach(phase -> Csv.row(
                            out,
                            run.name(),
                            phase.path(),
                            variant.predicted(phase),
                            phase.time().mean(),
                            "",
                            "",
                            "",
                            ""));
        }
        replay.measured()
                .failures()
                .forEach(failure -> Csv.row(out, failure.name(), "", "", "", "", "", "", failure.reason()));
    }
}
