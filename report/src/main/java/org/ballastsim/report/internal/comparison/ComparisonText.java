package org.ballastsim.report.internal.comparison;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.RangeFigures;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Failure;
import org.ballastsim.scenarios.Outcome;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.RankTimes;
import org.ballastsim.simulator.internal.Wording;

/** A comparison for people. */
public final class ComparisonText {
    private final Comparison comparison;
    private final boolean stepsDiffer;
    private final boolean coresDiffer;
    private final boolean hasYears;

    private ComparisonText(Comparison comparison) {
        this.comparison = comparison;
        List<Prediction> ran = comparison.predictions();
        stepsDiffer = ran.stream().map(Prediction::steps).distinct().count() > 1;
        coresDiffer = ran.stream().map(ComparisonText::cores).distinct().count() > 1;
        hasYears = ran.stream().anyMatch(variant -> variant.stepLength().isPresent());
    }

    public static void print(Comparison comparison, boolean perRank, boolean showChanges, PrintWriter out) {
        var report = new ComparisonText(comparison);
        report.heading(out);
        report.variants().print(out);
        out.println();
        report.notes(showChanges, out);
        if (showChanges) {
            changes(comparison, out);
        }
        if (perRank) {
            comparison.predictions().forEach(variant -> ranks(variant, ComparisonData.rankTimes(variant), out));
        }
    }

    /** A row for each variant, and one for the bound. */
    public static TextTable table(Comparison comparison) {
        return new ComparisonText(comparison).variants();
    }

    private void heading(PrintWriter out) {
        List<Prediction> ran = comparison.predictions();
        out.println(Wording.printable(comparison.name())
                + (stepsDiffer || ran.isEmpty()
                        ? ""
                        : ": " + Wording.count(ran.get(0).steps(), "step")));
        if (!comparison.description().isEmpty()) {
            TextTable.paragraph(out, "", comparison.description());
        }
        out.println();
    }

    /** A column is left out if no variant has anything in it. */
    private TextTable variants() {
        List<Prediction> ran = comparison.predictions();
        Map<String, Function<Prediction, String>> columns = new LinkedHashMap<>();
        columns.put("ranks", variant -> Wording.number(variant.ranks()));
        columns.put("threads", variant -> extra(variant, "threads", Wording::number));
        columns.put("steps", variant -> stepsDiffer ? Wording.number(variant.steps()) : "");
        columns.put("time", variant -> Figures.time(variant.time()));
        columns.put("speedup", variant -> Figures.speedup(comparison.speedup(variant)));
        columns.put(RangeFigures.HEADING, variant -> RangeFigures.speedup(comparison.internal(variant)));
        columns.put("per core", variant -> coresDiffer ? Figures.speedup(perCore(variant)) : "");
        columns.put("with noise", this::interval);
        columns.put("compute", variant -> Figures.time(variant.compute().mean()));
        columns.put("waiting", variant -> Figures.time(variant.waiting().mean()));
        columns.put("transfer", variant -> Figures.time(variant.transfer().mean()));
        columns.put("messages", variant -> Wording.number((double) variant.messages()));
        columns.put("data", variant -> Figures.bytes(variant.bytes()));
        columns.put(
                "byte-hops",
                variant -> variant.byteHops().stream()
                        .mapToObj(Figures::bytes)
                        .findFirst()
                        .orElse(""));
        columns.put("leaving a node: max", variant -> extra(variant, "off_node_max_bytes", Figures::bytes));
        columns.put("mean", variant -> extra(variant, "off_node_mean_bytes", Figures::bytes));
        columns.put("min", variant -> extra(variant, "off_node_min_bytes", Figures::bytes));
        columns.put("rebalances", variant -> extra(variant, "rebalances", Wording::number));
        columns.put("cells moved", variant -> extra(variant, "moved_cells", Wording::number));
        columns.put(
                "SYPD",
                variant -> variant.yearsPerDay().stream()
                        .mapToObj(Figures::digits)
                        .findFirst()
                        .orElse(""));
        columns.entrySet()
                .removeIf(column -> !column.getKey().equals("time")
                        && ran.stream().map(column.getValue()).allMatch(String::isEmpty));
        var table = new TextTable(1);
        BiConsumer<String, UnaryOperator<String>> row =
                (name, cell) -> table.add(name, columns.keySet().stream().map(cell));
        row.accept("variant", heading -> heading);
        for (Outcome outcome : comparison.variants()) {
            row.accept(
                    outcome.name(),
                    heading -> outcome instanceof Prediction variant
                            ? Objects.requireNonNull(columns.get(heading)).apply(variant)
                            : heading.equals("time") ? "failed" : "");
        }
        comparison
                .bound()
                .ifPresent(bound -> row.accept("bound", heading -> switch (heading) {
                    case "ranks", "steps" ->
                        Objects.requireNonNull(columns.get(heading)).apply(bound.variant());
                    case "time" -> Figures.time(bound.time());
                    case "speedup" -> Figures.speedup(bound.speedup());
                    default -> "";
                }));
        return table;
    }

    private static double cores(Prediction variant) {
        return variant.ranks() * variant.internal().extras().getOrDefault("threads", 1.0);
    }

    private OptionalDouble perCore(Prediction variant) {
        return comparison.speedup(variant).stream()
                .map(speedup -> speedup * cores(comparison.predictions().get(0)) / cores(variant))
                .findFirst();
    }

    private static String extra(Prediction variant, String key, DoubleFunction<String> text) {
        return Optional.ofNullable(variant.internal().extras().get(key))
                .map(text::apply)
                .orElse("");
    }

    private String interval(Prediction variant) {
        OptionalDouble low = comparison.speedupLow(variant);
        return low.isEmpty()
                ? ""
                : (comparison.isTie(variant) ? "a tie: " : "") + Figures.speedup(low) + " to "
                        + Figures.speedup(comparison.speedupHigh(variant));
    }

    /** What each variant's changes do to the script, and what they ask of the real code. */
    private static void changes(Comparison comparison, PrintWriter out) {
        for (Prediction variant : comparison.predictions()) {
            if (!variant.internal().changes().isEmpty()) {
                out.println();
                out.println(Wording.printable(variant.name()));
                ChangeReport.requirements(variant.internal(), out);
                ChangeReport.beforeAndAfter(variant.internal(), out);
            }
        }
    }

    private void notes(boolean showChanges, PrintWriter out) {
        comparison.bound().ifPresent(bound -> {
            out.println("Compute, waiting and transfer are means over ranks."
                    + (hasYears ? " SYPD is simulated years per day." : ""));
            TextTable.paragraph(
                    out,
                    "",
                    "The bound is the work of " + Wording.quote(bound.variant().name())
                            + " in perfect balance, with free communication.");
        });
        if (comparison.predictions().stream()
                        .map(v -> List.of(v.steps(), v.stepLength()))
                        .distinct()
                        .count()
                > 1) {
            out.println("Speedups compare equal simulated time.");
        }
        if (coresDiffer) {
            out.println("Per core is the speedup divided by the growth in cores, which are ranks times threads.");
        }
        comparison.predictions().stream()
                .mapToInt(Prediction::seeds)
                .filter(seeds -> seeds > 1)
                .max()
                .ifPresent(seeds -> out.println("With noise, times are means over " + seeds
                        + " seeds, and a speedup's range covers all their runs."));
        if (!showChanges
                && comparison.predictions().stream()
                        .anyMatch(variant -> !variant.internal().changes().isEmpty())) {
            out.println("--changes shows each script before and after, and what the real code must satisfy.");
        }
        for (Failure failure : comparison.failures()) {
            out.println(Wording.quote(failure.name()) + " could not run: " + Wording.printable(failure.reason()));
        }
    }

    public static void ranks(Prediction variant, Map<String, RankTimes> times, PrintWriter out) {
        out.println();
        out.println(Wording.printable(variant.name()) + ", by rank");
        var table = new TextTable(0);
        table.add("rank", times.keySet().stream().map(ComparisonText::heading));
        IntStream.range(0, variant.ranks())
                .forEach(rank -> table.add(rank, times.values().stream().map(time -> Figures.time(time.of(rank)))));
        table.print(out);
    }

    private static String heading(String key) {
        return key.replaceFirst("_s$", "").replace('_', ' ');
    }
}
