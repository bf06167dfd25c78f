package org.ballastsim.report.internal.layout;

import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.RangeFigures;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.validation.internal.fit.Calibration;
import org.ballastsim.validation.internal.layout.LayoutTuning;
import org.ballastsim.validation.internal.layout.TimeLaw;

/** What tuning a coupled model found, for people. */
public record LayoutText(LayoutTuning tuning) {
    /** What the table of laws means. */
    public static final String LAWS =
            "Times are for a simulated day. A law is serial + parallel / cores; 64@128 is 64 ranks from rank 128.";

    public void print(PrintWriter out) {
        TextTable.paragraph(out, "", answer(tuning));
        if (!tuning.keepsTodays()) {
            settings(tuning.best(), out);
        }
        out.println();
        laws().print(out);
        out.println(LAWS);
        out.println();
        curve().print(out);
        TextTable.paragraph(out, "", aboutTheCurve());
        out.println();
        runs().print(out);
        out.println(trust());
        out.println();
        TextTable.paragraph(out, "", next());
        otherToRun().ifPresent(offer -> settings(offer, out));
        tuning.assumptions().forEach(sentence -> TextTable.paragraph(out, "- ", sentence));
    }

    public static String answer(LayoutTuning tuning) {
        LayoutTuning.Offer best = tuning.best();
        String today = Wording.quote(tuning.today().name());
        String nodes = Wording.count(best.layout().nodes(), "node");
        return tuning.keepsTodays()
                ? "Keep the layout of " + today + ", on " + nodes
                        + ": no other within the budget is likely to be faster."
                : "Beside " + today + " on "
                        + Wording.count(tuning.today().layout().nodes(), "node") + ", the fastest layout, on " + nodes
                        + best.run()
                                .map(name -> " as in " + Wording.quote(name))
                                .orElse("") + ", is " + gain(best) + (best.measured() ? ", as measured." : ".");
    }

    private static String speedup(double ratio) {
        return Figures.speedup(OptionalDouble.of(ratio));
    }

    private static String range(LayoutTuning.Offer offer) {
        return offer.gain().low() < offer.gain().high()
                ? speedup(offer.gain().low()) + " to " + speedup(offer.gain().high())
                : "";
    }

    private static String gain(LayoutTuning.Offer offer) {
        return speedup(offer.speedup()) + " as fast (" + range(offer) + ")";
    }

    private static void settings(LayoutTuning.Offer offer, PrintWriter out) {
        offer.changes().forEach(line -> out.println("  " + Wording.printable(line)));
        offer.notes().forEach(note -> TextTable.paragraph(out, "", note));
        offer.cautions().forEach(caution -> TextTable.paragraph(out, "Caution: ", caution));
    }

    private static String place(LayoutTuning.Layout layout, String component) {
        return layout.shares().stream()
                .filter(share -> share.component().equals(component))
                .map(share -> share.ranks() + "@" + share.first())
                .findFirst()
                .orElseThrow();
    }

    public TextTable laws() {
        var table = new TextTable(1);
        table.add(
                "component",
                "serial",
                "parallel",
                "has run on",
                "today",
                "time",
                "fastest",
                "time",
                RangeFigures.HEADING);
        for (LayoutTuning.Law each : tuning.laws()) {
            TimeLaw law = each.law();
            table.add(
                    law.component(),
                    Figures.time(law.serial()),
                    Figures.time(law.parallel()),
                    law.fewest() + (law.isAssumed() ? "" : "-" + law.most()),
                    place(tuning.today().layout(), law.component()),
                    Figures.time(each.today()),
                    place(tuning.best().layout(), law.component()),
                    Figures.time(each.best()),
                    RangeFigures.time(each.range()));
        }
        return table;
    }

    public TextTable curve() {
        List<String> names =
                tuning.laws().stream().map(each -> each.law().component()).toList();
        var table = new TextTable(0);
        table.add("nodes", "SYPD", "node-h/year", "speedup", RangeFigures.HEADING, names);
        for (LayoutTuning.Offer offer : tuning.curve()) {
            LayoutTuning.Layout layout = offer.layout();
            table.add(
                    (offer.cautions().isEmpty() ? "" : "* ") + layout.nodes(),
                    Figures.digits(layout.yearsPerDay()),
                    Figures.digits(layout.nodeHoursPerYear()),
                    speedup(offer.speedup()),
                    range(offer),
                    names.stream().map(name -> place(layout, name)));
        }
        return table;
    }

    /** A run that was fitted is shown as the others predict it, since the fit has seen its own time. */
    public TextTable runs() {
        var table = new TextTable(1);
        table.add("run", "nodes", "days", "measured", "predicted", RangeFigures.HEADING, "error");
        for (LayoutTuning.Run run : tuning.runs()) {
            Optional<Calibration.Forecast> forecast = run.measured().isPresent()
                    ? run.fromOthers()
                    : Optional.of(new Calibration.Forecast(
                            run.layout().time(), run.layout().range()));
            table.add(
                    run.name(),
                    run.layout().nodes(),
                    Figures.brief(run.layout().days()),
                    run.measured().isPresent() ? Figures.time(run.measured().getAsDouble()) : "no timers",
                    forecast.stream()
                            .flatMap(known -> Stream.of(Figures.time(known.time()), RangeFigures.time(known.range()))),
                    forecast.stream()
                            .flatMap(known ->
                                    run.measured().stream().mapToObj(time -> Figures.error(known.time(), time))));
        }
        return table;
    }

    public String aboutTheCurve() {
        return "The first is the cheapest for a simulated year, and the last the fastest."
                + (tuning.tolerance() > 1e-6
                        ? " The search has ruled out any that is predicted to be "
                                + Figures.percent(tuning.tolerance(), 1) + " faster still."
                        : "")
                + (tuning.curve().stream().allMatch(offer -> offer.cautions().isEmpty())
                        ? ""
                        : " A * marks a layout with twice or"
                                + " half the ranks that a component has run on, or beyond.");
    }

    public String trust() {
        return tuning.held()
                .map(held -> "Each run is predicted from the others. For the last, the prediction "
                        + (held ? "held." : "did not hold."))
                .orElse("With one timed run, nothing tests the predictions.");
    }

    /** The layout to run next, unless that is the fastest. */
    public Optional<LayoutTuning.Offer> otherToRun() {
        return tuning.next()
                .map(Map.Entry::getKey)
                .filter(next -> !next.layout().equals(tuning.best().layout()));
    }

    public String next() {
        return tuning.next()
                .map(next -> "Run next: " + (otherToRun().isEmpty() ? "the fastest layout" : "this layout") + ", since "
                        + next.getValue() + ". Then tune again with its folder.")
                .orElse("Another run is not needed: the fastest layout has run.");
    }
}
