package org.ballastsim.report.internal.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.analysis.Causes;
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
    private static final int SAMPLES_EACH_WAY = 48;

    /** Times on the page are whole ticks, of which the run has at most this many. */
    private static final long TICKS = 1L << 31;

    private final History history;
    private final int rows;
    private final long tick;

    private TimelineData(History history, double detail) {

        this.history = history;
        boolean exact = history.ranks() <= MOST_EXACT_RANKS * Math.sqrt(detail);
        rows = exact ? history.ranks() : (int) Math.max(1, Math.min(history.ranks(), BINNED_ROWS * Math.sqrt(detail)));
        tick = history.length() / TICKS + 1;
    }

    static Json of(Analysis analysis, double detail) {
        History history = analysis.history();
        var data = new TimelineData(history, detail);

        int exactSteps = data.rows < history.ranks()
                ? 0
                : (int) Math.min(history.opening().size(), MOST_SLICES * detail / data.rows);
        List<Json> bins = new ArrayList<>();
        if (exactSteps < history.opening().size()) {
            int columns = (int) Math.max(1, Math.min(4096, MOST_BINS * detail / data.rows));
            bins.add(data.bins(history.length(), columns));
            if (exactSteps == 0) {
                bins.add(data.bins(history.length() / FINER, columns));
            }
        }
        return Json.of("rows", data.rows)
                .put("length", Picoseconds.toSeconds(history.length()))
                .put("tick", Picoseconds.toSeconds(data.tick))
                .put("steps", exactSteps)
                .put(
                        "opening",
                        history.repeats()
                                ? history.opening()
                                                .get(history.opening().size() - 1)
                                                .timeStep()
                                        + 1
                                : 0)
                .put("slices", data.slices(history.opening().subList(0, exactSteps), analysis.causes()))
                .put(
                        "waits",
                        WaitSamples.of(
                                analysis, bins.isEmpty() ? 1 : (int) Math.max(1, SAMPLES_EACH_WAY * Math.sqrt(detail))))
                .put("bins", bins.stream())
                .put("path", data.path(analysis.criticalPath().legs(), (int) Math.max(1, MOST_LEGS * detail)));
    }

    private String slices(List<History.Row> steps, Causes causes) {
        var packed = new PackedNumbers();
        for (int index = 0; index < steps.size(); index++) {
            History.Row step = steps.get(index);
            packed.add(2L * step.phase() + (step.isWork() ? 1 : 0));
            packed.add(step.timeStep());
            for (int rank = 0; rank < rows; rank++) {
                long entry = step.entry(rank) / tick;
                packed.add(step.exit(rank) / tick - entry);
                long wait = (step.entry(rank) + step.waited(rank)) / tick - entry;
                packed.add(wait);
                if (wait > 0) {
                    packed.add(step.culprit(rank));
                    packed.add(Math.round(100 * step.directShare(rank)));
                    Causes.Reason reason = causes.reason(index, rank);
                    // In a real run, the culprit's row may come later. The two lowest bits say that, and whether it
                    // waited.
                    packed.add(4L * Math.abs(index - reason.row())
                            + (reason.row() > index ? 2 : 0)
                            + (reason.isWait() ? 1 : 0));
                }
            }
        }
        return packed.encoded();
    }

    private Json bins(long length, int columns) {
        double[] bins = new double[rows * columns * KINDS];
        var phases = new ChiefPhases(rows * columns);
        double perPicosecond = columns / (double) Math.max(1, length);
        for (History.Row step : history.opening()) {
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
                for (int column = (int) entry; step.isWork() && column < exit; column++) {
                    phases.add(
                            first / KINDS + column, step.phase(), Math.min(exit, column + 1) - Math.max(entry, column));
                }
            }
        }
        int[] ranksInRow = new int[rows];
        IntStream.range(0, history.ranks()).forEach(rank -> ranksInRow[rowOf(rank)]++);
        var packed = new PackedNumbers();
        for (int n = 0; n < bins.length; n++) {
            packed.add(Math.round(SHADES * bins[n] / ranksInRow[n / KINDS / columns]));
        }
        return Json.of("length", Picoseconds.toSeconds(length))
                .put("columns", columns)
                .put("shades", SHADES)
                .put("shares", packed.encoded())
                .put("phases", phases.encoded());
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
    private String path(List<CriticalPath.Leg> legs, int most) {
        long[] lengths =
                legs.stream().mapToLong(leg -> leg.to() - leg.from()).sorted().toArray();
        long shortest = lengths.length > most ? lengths[lengths.length - most] : 0;
        // Of many equal legs, an even sample is kept.
        long stride =
                Arrays.stream(lengths).filter(length -> length >= shortest).count() / most + 1;
        var packed = new PackedNumbers();
        long kept = 0;
        for (CriticalPath.Leg leg : legs) {
            if (leg.to() - leg.from() >= shortest && kept++ % (lengths.length > most ? stride : 1) == 0) {
                packed.add(leg.rank());
                packed.add(leg.from() / tick);
            }
        }
        return packed.encoded();
    }

    /** The compute phase that fills most of each bin, by the majority vote of Boyer and Moore. */
    private static final class ChiefPhases {
        private final int[] phases;
        private final double[] leads;

        ChiefPhases(int bins) {
            phases = new int[bins];
            leads = new double[bins];
        }

        void add(int bin, int phase, double weight) {
            leads[bin] += phases[bin] == phase ? weight : -weight;
            if (leads[bin] < 0) {
                phases[bin] = phase;
                leads[bin] = -leads[bin];
            }
        }

        String encoded() {
            var packed = new PackedNumbers();
            Arrays.stream(phases).forEach(packed::add);
            return packed.encoded();
        }
    }
}
