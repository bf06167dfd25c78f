package org.ballastsim.report.internal.explanation;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.analysis.ClockLine;
import org.ballastsim.simulator.internal.analysis.HotSpots;
import org.ballastsim.simulator.internal.schedule.Schedule;

/** The tables that users know from models' clocks, CrayPat, mpitrace and IPM. */
public final class ProfilerViews {
    private static final int ROWS = 10;
    private static final int BAR = 40;

    private final Prediction run;
    private final Schedule schedule;
    private final Analysis analysis;
    private final PrintWriter out;

    ProfilerViews(Explanation explanation, PrintWriter out) {
        this.out = out;
        run = explanation.prediction();
        schedule = explanation.internal().prepared().schedule();
        analysis = explanation.internal().analysis();
    }

    void print(Section section) {
        switch (section) {
            case CAUSES -> {
                causes();
                hops();
            }
            case TREE -> clocks("Clock tree", ClockLine.tree(analysis.phases(), schedule));
            case KINDS -> clocks("Clocks by kind of phase", ClockLine.byType(analysis.phases(), schedule));
            case IMBALANCE -> {
                imbalance();
                hotSpots();
            }
            case OPERATIONS -> {
                operations();
                sizes();
            }
            case RANKS -> {
                ranks();
                pairs();
            }
            case ALL -> throw new IllegalArgumentException("not one section");
        }
    }

    private void table(String title, int leftAligned, List<String> heading, Stream<List<String>> rows) {
        out.println();
        out.println(title);
        List<List<String>> body = rows.toList();
        var table = new TextTable(leftAligned);
        table.add(body.isEmpty() ? List.of("none") : heading);
        body.forEach(table::add);
        table.print(out);
    }

    private void causes() {
        double waiting = analysis.propagation().total();
        table(
                "Largest causes, by phase and rank",
                1,
                List.of("phase", "rank", "causes", "short-term", "long-term"),
                analysis.causes().all().stream()
                        .limit(ROWS)
                        .map(cause -> List.of(
                                cause.path(),
                                Integer.toString(cause.rank()),
                                Figures.percent(cause.total(), waiting),
                                Figures.time(cause.shortTerm()),
                                Figures.time(cause.longTerm()))));
    }

    /** In classes that double: 1, 2, 3-4, 5-8 and so on. */
    private void hops() {
        double[] byHops = analysis.propagation().byHops();
        table(
                "How many ranks the waiting has travelled",
                0,
                List.of("ranks", "waiting", "share"),
                IntStream.iterate(1, most -> most / 2 + 1 < byHops.length, most -> 2 * most)
                        .mapToObj(most -> {
                            int least = most / 2 + 1;
                            double time = Arrays.stream(byHops, least, Math.min(most + 1, byHops.length))
                                    .sum();
                            return List.of(
                                    least == most ? "" + most : least + "-" + most,
                                    Figures.time(time),
                                    Figures.percent(time, analysis.propagation().total()));
                        }));
    }

    private void clocks(String title, List<ClockLine> lines) {
        table(
                title + " (times include waiting; calls are for a rank, messages for all)",
                1,
                List.of("", "share", "mean", "min", "max", "calls", "messages", "mean size", "unbalance"),
                lines.stream().map(line -> {
                    List<String> row = new ArrayList<>(List.of("  ".repeat(line.depth()) + line.name()));
                    row.addAll(clockFigures(line, run));
                    return row;
                }));
    }

    public static List<String> clockFigures(ClockLine line, Prediction run) {
        return List.of(
                Figures.percent(line.time().mean(), run.finish().mean()),
                Figures.time(line.time().mean()),
                Figures.time(line.time().min()),
                Figures.time(line.time().max()),
                Wording.number(line.calls()),
                line.messages() > 0 ? Wording.number((double) line.messages()) : "",
                line.messages() > 0 ? Figures.bytes(line.bytes() / (double) line.messages()) : "",
                line.unbalance() > 0 ? Figures.time(line.unbalance()) : "");
    }

    private void imbalance() {
        table(
                "Imbalance (compute: max - mean; communication: mean - min)",
                1,
                List.of("phase", "mean", "imbalance", "percent", "step by step"),
                analysis.phases().stream()
                        .map(phase -> List.of(
                                phase.path(),
                                Figures.time(phase.time().mean()),
                                Figures.time(phase.imbalance()),
                                percent(phase.imbalancePercent()),
                                phase.communicates()
                                        ? ""
                                        : Figures.time(analysis.hotSpots().stepwiseImbalance(phase)))));
    }

    private void hotSpots() {
        table(
                "Hot spots (a step's slowest rank, if over " + HotSpots.FAR_ABOVE + " times the mean)",
                1,
                List.of("phase", "rank", "slowest in", "worst step", "time then", "mean then"),
                analysis.hotSpots().spots().stream()
                        .limit(ROWS)
                        .map(spot -> List.of(
                                spot.path(),
                                Integer.toString(spot.rank()),
                                Wording.count(spot.steps(), "step"),
                                Integer.toString(spot.worstStep()),
                                Figures.time(spot.time()),
                                Figures.time(spot.mean()))));
    }

    private void operations() {
        table(
                "Operations (for the mean rank; isend includes packing, and waitall unpacking)",
                1,
                List.of("operation", "calls", "mean sent", "time"),
                analysis.operations().all().stream()
                        .map(operation -> List.of(
                                operation.name(),
                                Wording.number(Math.rint(10 * operation.calls()) / 10),
                                operation.bytes() > 0 ? Figures.bytes(operation.bytes() / operation.calls()) : "",
                                Figures.time(operation.time()))));
    }

    private void sizes() {
        table(
                "Message sizes (all ranks)",
                0,
                List.of("up to", "messages", "share", "mean size", "share of data"),
                analysis.operations().sizes().stream()
                        .map(size -> List.of(
                                Wording.number(size.limit()) + " B",
                                Wording.number((double) size.messages()),
                                Figures.percent((double) size.messages(), (double) run.messages()),
                                Figures.bytes(size.bytes() / (double) size.messages()),
                                Figures.percent(size.bytes(), run.bytes()))));
    }

    /** The ranks from the most compute to the least. */
    public static int[] byCompute(Prediction run) {
        int[] order = IntStream.range(0, run.ranks()).toArray();
        IntArrays.mergeSort(
                order,
                (a, b) -> Double.compare(run.compute().of(b), run.compute().of(a)));
        return order;
    }

    private void ranks() {
        int[] order = byCompute(run);
        int rows = Math.min(order.length, 2 * ROWS + 1);
        table(
                "Ranks by compute" + (rows < order.length ? ", " + rows + " at even intervals" : "")
                        + " (# compute, . waiting, = transfer)",
                1,
                List.of("", "rank", "compute", "waiting", "transfer"),
                IntStream.range(0, rows)
                        .map(row -> order[(int) ((long) row * (order.length - 1) / Math.max(1, rows - 1))])
                        .mapToObj(rank -> List.of(
                                bar(rank),
                                Integer.toString(rank),
                                Figures.time(run.compute().of(rank)),
                                Figures.time(run.waiting().of(rank)),
                                Figures.time(run.transfer().of(rank)))));
    }

    private String bar(int rank) {
        int compute = length(run.compute().of(rank));
        int waiting = length(run.compute().of(rank) + run.waiting().of(rank));
        return "#".repeat(compute)
                + ".".repeat(waiting - compute)
                + "=".repeat(Math.max(0, length(run.finish().of(rank)) - waiting));
    }

    private int length(double time) {
        return run.time() > 0 ? (int) Math.round(BAR * time / run.time()) : 0;
    }

    private void pairs() {
        table(
                "Who waits on whom",
                0,
                List.of("rank", "waits on", "for"),
                analysis.propagation().longestPairs(ROWS).stream()
                        .map(pair -> List.of(
                                Integer.toString(pair.waiter()),
                                Integer.toString(pair.culprit()),
                                Figures.time(pair.time()))));
    }

    private static String percent(OptionalDouble value) {
        return value.isPresent() ? Figures.percent(value.getAsDouble(), 100) : Figures.NONE;
    }
}
