package org.ballastsim.report.internal.export;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.function.Consumer;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.internal.analysis.Waits;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.Step;

/** A timeline in the JSON trace format of Chrome and Perfetto: a track for each rank, with arrows for messages. */
final class ChromeTrace implements Timeline {
    private final JsonGenerator json;
    private final Waits waits;
    private long arrows;

    private ChromeTrace(JsonGenerator json, PreparedRun prepared) {
        this.json = json;
        waits = new Waits(prepared.schedule().ranks(), prepared.machine());
    }

    /** {@code replay} plays the run into the timeline that it is given. */
    static void write(PreparedRun prepared, PrintWriter out, Consumer<Timeline> replay) {
        try (JsonGenerator json = Json.generator(out, true)) {
            json.writeStartObject();
            json.writeStringField("displayTimeUnit", "ns");
            json.writeArrayFieldStart("traceEvents");
            var trace = new ChromeTrace(json, prepared);
            trace.name("process_name", 0, prepared.name());
            for (int rank = 0; rank < prepared.schedule().ranks(); rank++) {
                trace.name("thread_name", rank, "rank " + rank);
            }
            replay.accept(trace);
            json.writeEndArray();
            json.writeEndObject();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        out.println();
    }

    @Override
    public void record(Step step, int timeStep, long[] entry, long[] exit) {
        boolean mayWait = waits.find(step, entry, exit);
        String category = step instanceof Step.Post
                ? "post"
                : step instanceof Step.Await ? "await" : step.label().type();
        try {
            for (int rank = 0; rank < entry.length; rank++) {
                if (!step.label().ranks().contains(rank)) {
                    continue;
                }
                slice(step.label().path(), category, rank, entry[rank], exit[rank], "step", timeStep);
                if (mayWait && waits.lengths()[rank] > 0) {
                    long end = entry[rank] + waits.lengths()[rank];
                    slice("waiting", "wait", rank, entry[rank], end, "culprit", waits.culprit(rank));
                }
            }
            for (int rank = 0; rank < entry.length && mayWait; rank++) {
                arrowsTo(rank, step, entry[rank], exit[rank]);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A timeline has no times for the rounds inside a collective, so there the arrow is from the culprit. */
    private void arrowsTo(int rank, Step step, long entry, long exit) throws IOException {
        // An arrow binds to the slice round its end, so it ends a nanosecond inside.
        long end = Math.max(entry, exit - 1000);
        if (step instanceof Step.Await await) {
            Groups sources = await.exchange().sources();
            for (int position = sources.start(rank); position < sources.end(rank); position++) {
                arrow("message", sources.member(position), rank, end);
            }
        } else if (waits.lengths()[rank] > 0) {
            arrow("last to enter", waits.culprit(rank), rank, end);
        }
    }

    private void arrow(String name, int from, int to, long end) throws IOException {
        long start = waits.entered(from);
        arrows++;
        event(name, "arrow", "s", from, start);
        json.writeNumberField("id", arrows);
        json.writeEndObject();
        event(name, "arrow", "f", to, Math.max(start, end));
        json.writeNumberField("id", arrows);
        json.writeStringField("bp", "e");
        json.writeEndObject();
    }

    private void slice(String name, String category, int rank, long from, long to, String key, int value)
            throws IOException {
        event(name, category, "X", rank, from);
        json.writeNumberField("dur", microseconds(to).subtract(microseconds(from)));
        json.writeObjectFieldStart("args");
        json.writeNumberField(key, value);
        json.writeEndObject();
        json.writeEndObject();
    }

    private void name(String what, int rank, String name) throws IOException {
        event(what, "__metadata", "M", rank, 0);
        json.writeObjectFieldStart("args");
        json.writeStringField("name", name);
        json.writeEndObject();
        json.writeEndObject();
    }

    /** Leaves the object open. Thread 0 is the idle task to Perfetto, so threads count from 1. */
    private void event(String name, String category, String phase, int rank, long time) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", name);
        json.writeStringField("cat", category);
        json.writeStringField("ph", phase);
        json.writeNumberField("pid", 1);
        json.writeNumberField("tid", rank + 1);
        json.writeNumberField("ts", microseconds(time));
    }

    /** Viewers keep nanoseconds. Rounding the ends, and not the lengths, keeps slices from overlapping. */
    private static BigDecimal microseconds(long picoseconds) {
        return BigDecimal.valueOf((picoseconds + 500) / 1000, 3);
    }
}
