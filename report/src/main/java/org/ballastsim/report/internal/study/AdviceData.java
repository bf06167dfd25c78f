package org.ballastsim.report.internal.study;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.ballastsim.report.internal.comparison.ChangeReport;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.internal.advice.Advice;
import org.ballastsim.scenarios.internal.advice.ChangeTrial;

/** Advice for programs and spreadsheets. */
public final class AdviceData {
    private AdviceData() {}

    public static void json(Advice advice, JsonGenerator json) throws IOException {
        json.writeStringField("name", advice.scenario());
        json.writeStringField("variant", advice.prepared().name());
        Json.number(json, "time_s", advice.today().time().mean());
        json.writeArrayFieldStart("changes");
        for (List<ChangeTrial> alternatives : advice.changes()) {
            json.writeStartObject();
            trial(advice, alternatives.get(0), json);
            json.writeStringField("requires", Advice.requires(alternatives.get(0)));
            trials("alternatives", advice, alternatives.subList(1, alternatives.size()), json);
            json.writeEndObject();
        }
        json.writeEndArray();
        trials("bounds", advice, advice.bounds(), json);
        json.writeObjectFieldStart("best");
        figures(advice, advice.best(), json);
        ChangeReport.json(advice.summary(), json);
        json.writeStringField("yaml", advice.yaml());
        json.writeEndObject();
        Json.strings(json, "skipped", advice.skipped());
    }

    private static void trials(String key, Advice advice, List<ChangeTrial> trials, JsonGenerator json)
            throws IOException {
        json.writeArrayFieldStart(key);
        for (ChangeTrial trial : trials) {
            json.writeStartObject();
            trial(advice, trial, json);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void trial(Advice advice, ChangeTrial trial, JsonGenerator json) throws IOException {
        json.writeStringField("change", trial.title());
        figures(advice, trial, json);
        Optional<Advice.Shift> shift = advice.shift(trial);
        if (shift.isPresent()) {
            json.writeObjectFieldStart("waiting_moves");
            json.writeStringField("to", shift.get().path());
            Json.number(json, "wait_s", shift.get().waiting());
            Json.number(json, "timer_s", shift.get().timer());
            json.writeEndObject();
        }
    }

    private static void figures(Advice advice, ChangeTrial trial, JsonGenerator json) throws IOException {
        Json.number(json, "time_s", trial.time().mean());
        Json.number(json, "saving_s", advice.saving(trial));
        Json.number(json, "speedup", advice.speedup(trial));
        json.writeStringField("verdict", verdict(advice, trial));
    }

    private static String verdict(Advice advice, ChangeTrial trial) {
        return advice.verdict(trial).name().toLowerCase(Locale.ROOT);
    }

    public static void csv(Advice advice, PrintWriter out) {
        Csv.row(out, "kind", "change", "time_s", "saving_s", "speedup", "verdict");
        BiConsumer<String, ChangeTrial> row = (kind, trial) -> Csv.row(
                out,
                kind,
                trial.title(),
                trial.time().mean(),
                advice.saving(trial),
                advice.speedup(trial),
                verdict(advice, trial));
        advice.changes().forEach(alternatives -> row.accept("change", alternatives.get(0)));
        advice.bounds().forEach(trial -> row.accept("bound", trial));
        row.accept("best", advice.best());
    }
}
