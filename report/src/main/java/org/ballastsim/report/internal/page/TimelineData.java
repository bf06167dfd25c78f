package org.ballastsim.report.internal.page;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.analysis.CriticalPath;
import org.ballastsim.simulator.internal.analysis.History;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/**
 * The timeline at two levels. The whole run is a grid of bins, each with its shares of compute, direct waiting,
 * indirect waiting and transfer. For zooming in, the start of the run is there step by step if the ranks are few, and
 * in finer bins if they are many.
 */
final class TimelineData {
    private static final int MOST_EXACT_RANKS = 512;
    private static final int BINNED_ROWS = 256;
    private static final double MOST_BINS = 400_000;
    private static final double MOST_SLICES = 1_000_000;
    private static final int MOST_LEGS = 20_000;
    private static final int KINDS = 4;
    private static final int SHADES = 31;
    private static final int FINER = 16;

    /** Times on the page are whole ticks, of which the run has at most this many. */
    private static final long TICKS = 1L << 31;

    private final JsonGenerator json;
    private final History history;
    private final int rows;
    private final long tick;

    private TimelineData(JsonGenerator json, History history, double detail) {
        this.json = json;
        this.history = history;
        boolean exact = history.ranks() <= MOST_EXACT_RANKS * Math.sqrt(detail);
        rows = exact ? history.ranks() : (int) Math.max(1, Math.min(history.ranks(), BINNED_ROWS * Math.sqrt(detail)));
        tick = history.length() / TICKS + 1;
    }

    static void write(JsonGenerator json, Analysis analysis, double detail) throws IOException {
        History history = analysis.history();
        var data = new TimelineData(json, history, detail);
        json.writeObjectFieldStart("timeline");
        json.writeNumberField("rows", data.rows);
        Json.number(json, "length", Picoseconds.toSeconds(history.length()));
        Json.number(json, "tick", Picoseconds.toSeconds(data.tick));
        int exactSteps = data.rows < history.ranks()
                ? 0
                : (int) Math.min(history.rows().size(), MOST_SLICES * detail / data.rows);
        data.slices(history.rows().subList(0, exactSteps));
        json.writeArrayFieldStart("bins");
        if (exactSteps < history.rows().size()) {
            int columns = (int) Math.max(1, Math.min(4096, MOST_BINS * detail / data.rows));
            data.bins(history.length(), columns);
            if (exactSteps == 0) {
                data.bins(history.length() / FINER, columns);
            }
        }
        json.writeEndArray();
        data.path(analysis.criticalPath().legs(), (int) Math.max(1, MOST_LEGS * detail));
        json.writeEndObject();
    }

    private void slices(List<History.Row> steps) throws IOException {
        var blob = new PackedNumbers();
        for (History.Row step : steps) {
            blob.add(2L * step.phase() + (step.isWork() ? 1 : 0));
            blob.add(step.timeStep());
            for (int rank = 0; rank < rows; rank++) {
                long entry = step.entry(rank) / tick;
                blob.add(step.exit(rank) / tick - entry);
                long wait = (step.entry(rank) + step.waited(rank)) / tick - entry;
                blob.add(wait);
                if (wait > 0) {
                    blob.add(step.culprit(rank));
                    blob.add(Math.round(100 * step.directShare(rank)));
                }
            }
        }
        json.writeNumberField("steps", steps.size());
        json.writeStringField("slices", blob.encoded());
    }

    private void bins(long length, int columns) throws IOException {
        double[] bins = new double[rows * columns * KINDS];
        double perPicosecond = columns / (double) Math.max(1, length);
        for (History.Row step : history.rows()) {
            for (int rank = 0; rank < history.ranks(); rank++) {
                if (step.entry(rank) >= length) {
                    continue;
                }
                int first = rowOf(rank) * columns * KINDS;
                double entry = (double) step.entry(rank) * perPicosecond;
                double waitEnd = (double) (step.entry(rank) + step.waited(rank)) * perPicosecond;
                double exit = Math.min(columns, (double) step.exit(rank) * perPicosecond);
                if (step.waited(rank) > 0) {
                    spread(bins, first + 1, entry, Math.min(waitEnd, exit), step.directShare(rank));
                    spread(bins, first + 2, entry, Math.min(waitEnd, exit), 1 - step.directShare(rank));
                }
                spread(bins, first + (step.isWork() ? 0 : 3), waitEnd, exit, 1);
            }
        }
        int[] ranksInRow = new int[rows];
        IntStream.range(0, history.ranks()).forEach(rank -> ranksInRow[rowOf(rank)]++);
        var blob = new PackedNumbers();
        for (int n = 0; n < bins.length; n++) {
            blob.add(Math.round(SHADES * bins[n] / ranksInRow[n / KINDS / columns]));
        }
        json.writeStartObject();
        Json.number(json, "length", Picoseconds.toSeconds(length));
        json.writeNumberField("columns", columns);
        json.writeNumberField("shades", SHADES);
        json.writeStringField("shares", blob.encoded());
        json.writeEndObject();
    }

    private int rowOf(int rank) {
        return (int) ((long) rank * rows / history.ranks());
    }

    /** Adds a stretch of time, measured in columns, to the columns that it covers. */
    private static void spread(double[] bins, int first, double from, double to, double weight) {
        for (int column = (int) from; column < to; column++) {
            bins[first + column * KINDS] += weight * Math.max(0, Math.min(to, column + 1) - Math.max(from, column));
        }
    }

    /** If there are too many legs, the shortest are left out, and the one before stands in for them. */
    private void path(List<CriticalPath.Leg> legs, int most) throws IOException {
        long[] lengths =
                legs.stream().mapToLong(leg -> leg.to() - leg.from()).sorted().toArray();
        long shortest = lengths.length > most ? lengths[lengths.length - most] : 0;
        // Of many equal legs, an even sample is kept.
        long stride =
                Arrays.stream(lengths).filter(length -> length >= shortest).count() / most + 1;
        var blob = new PackedNumbers();
        long kept = 0;
        for (CriticalPath.Leg leg : legs) {
            if (leg.to() - leg.from() >= shortest && kept++ % (lengths.length > most ? stride : 1) == 0) {
                blob.add(leg.rank());
                blob.add(leg.from() / tick);
            }
        }
        json.writeStringField("path", blob.encoded());
    }
}
