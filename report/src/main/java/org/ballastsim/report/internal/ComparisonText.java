package org.ballastsim.report.internal;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Failure;
import org.ballastsim.scenarios.Outcome;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.RankTimes;
import org.ballastsim.simulator.internal.Wording;

/** A comparison for people. */
final class ComparisonText {
    private final Comparison comparison;
    private final boolean stepsDiffer;
    private final boolean hasYears;

    private ComparisonText(Comparison comparison) {
        this.comparison = comparison;
        List<Prediction> ran = comparison.predictions();
        stepsDiffer = ran.stream().map(Prediction::steps).distinct().count() > 1;
        hasYears = ran.stream().anyMatch(variant -> variant.stepLength().isPresent());
    }

    static void print(Comparison comparison, boolean perRank, PrintWriter out) {
        var report = new ComparisonText(comparison);
        report.heading(out);
        report.table().print(out);
        out.println();
        report.notes(out);
        if (perRank) {
            comparison.predictions().forEach(variant -> ranks(variant, Measure.ofRanks(variant), out));
        }
    }

    private void heading(PrintWriter out) {
        List<Prediction> ran = comparison.predictions();
        out.println(Wording.printable(comparison.name())
                + (stepsDiffer || ran.isEmpty()
                        ? ""
                        : ": " + Wording.count(ran.get(0).steps(), "step")));
        if (!comparison.description().isEmpty()) {
            Columns.paragraph(out, "", comparison.description());
        }
        out.println();
    }

    private Columns table() {
        var table = new Columns(1);
        table.add(row(
                "variant",
                "ranks",
                "steps",
                List.of("time", "speedup", "compute", "waiting", "transfer", "messages", "data"),
                "SYPD"));
        for (Outcome outcome : comparison.variants()) {
            table.add(
                    outcome instanceof Prediction variant
                            ? row(variant)
                            : row(outcome.name(), "", "", List.of("failed"), ""));
        }
        comparison
                .bound()
                .ifPresent(bound -> table.add(row(
                        "bound",
                        bound.variant(),
                        List.of(Figures.time(bound.time()), Figures.speedup(bound.speedup())),
                        "")));
        return table;
    }

    private List<String> row(Prediction variant) {
        return row(
                variant.name(),
                variant,
                List.of(
                        Figures.time(variant.time()),
                        Figures.speedup(comparison.speedup(variant)),
                        Figures.time(variant.compute().mean()),
                        Figures.time(variant.waiting().mean()),
                        Figures.time(variant.transfer().mean()),
                        Wording.number((double) variant.messages()),
                        Figures.bytes(variant.bytes())),
                variant.yearsPerDay().isPresent()
                        ? Figures.digits(variant.yearsPerDay().getAsDouble())
                        : Figures.NONE);
    }

    private List<String> row(String name, Prediction variant, List<String> figures, String years) {
        return row(name, Wording.number(variant.ranks()), Wording.number(variant.steps()), figures, years);
    }

    private List<String> row(String name, String ranks, String steps, List<String> figures, String years) {
        List<String> row = new ArrayList<>(stepsDiffer ? List.of(name, ranks, steps) : List.of(name, ranks));
        row.addAll(figures);
        if (hasYears) {
            row.add(years);
        }
        return row;
    }

    private void notes(PrintWriter out) {
        comparison.bound().ifPresent(bound -> {
            out.println("Compute, waiting and transfer are means over ranks."
                    + (hasYears ? " SYPD is simulated years per day." : ""));
            Columns.paragraph(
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
        for (Failure failure : comparison.failures()) {
            out.println(Wording.quote(failure.name()) + " could not run: " + Wording.printable(failure.reason()));
        }
    }

    static void ranks(Prediction variant, Map<String, RankTimes> times, PrintWriter out) {
        out.println();
        out.println(Wording.printable(variant.name()) + ", by rank");
        var table = new Columns(0);
        table.add(Stream.concat(Stream.of("rank"), times.keySet().stream().map(ComparisonText::heading))
                .toList());
        IntStream.range(0, variant.ranks())
                .forEach(rank -> table.add(Stream.concat(
                                Stream.of(Integer.toString(rank)),
                                times.values().stream().map(time -> Figures.time(time.of(rank))))
                        .toList()));
        table.print(out);
    }

    private static String heading(String key) {
        return key.replaceFirst("_s$", "").replace('_', ' ');
    }
}
