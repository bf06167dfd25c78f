package org.ballastsim.report.internal.measurement;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.report.internal.writer.RangeFigures;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.validation.internal.scale.Scaling;

/** How a program scales. */
public final class ScalingReport {
    private static final int MOST_ROWS = 12;
    private static final int BAR = 20;

    private ScalingReport() {}

    private static String digits(double value) {
        return Double.isFinite(value) ? Figures.digits(value) : Figures.NONE;
    }

    public static void text(Scaling scaling, boolean inFull, PrintWriter out) {
        out.println(Wording.printable(scaling.name()));
        out.println();
        if (!scaling.points().isEmpty()) {
            runs(scaling, true).print(out);
            out.println();
        }
        List<Scaling.Trend> shown = scaling.trends().stream()
                .filter(trend -> inFull || trend.bug() || scaling.trends().indexOf(trend) < MOST_ROWS)
                .toList();
        laws(scaling, shown).print(out);
        if (shown.size() < scaling.trends().size()) {
            out.println("(" + (scaling.trends().size() - shown.size()) + " more; --all lists them)");
        }
    }

    public static TextTable runs(Scaling scaling, boolean withBars) {
        var runs = new TextTable(0);
        runs.add(
                "ranks",
                "time",
                scaling.points().get(0).range().stream().map(any -> RangeFigures.HEADING),
                "SYPD",
                "node-hours",
                "efficiency");
        for (Scaling.Point point : scaling.points()) {
            double efficiency = scaling.efficiency(point);
            runs.add(
                    Wording.number(point.ranks()),
                    ProfileReport.time(point.time()),
                    point.range().stream().map(RangeFigures::time),
                    digits(point.yearsPerDay()),
                    digits(point.nodeHours()),
                    Double.isFinite(efficiency) ? Figures.percent(efficiency, 1) : Figures.NONE,
                    !withBars
                            ? List.of()
                            : String.format(Locale.ROOT, "%-" + 2 * BAR + "s", "#".repeat((int)
                                            Math.min(2 * BAR, Math.rint(BAR * efficiency)))));
        }
        return runs;
    }

    public static TextTable laws(Scaling scaling, List<Scaling.Trend> shown) {
        var laws = new TextTable(3);
        laws.add("phase", "figure", "law for one rank of p", "at " + Wording.number(scaling.target()));
        shown.forEach(trend -> laws.add(
                trend.path(),
                trend.metric(),
                trend.law().toString(),
                digits(scaling.atTarget(trend)),
                trend.bug() ? "scalability bug" : ""));
        return laws;
    }

    public static Json json(Scaling scaling) {
        Stream<Json> points = scaling.points().stream()
                .map(point -> Json.of("ranks", point.ranks())
                        .put("time_s", point.time())
                        .putAll(point.range().map(RangeFigures::json).orElseGet(Json::new))
                        .put("efficiency", scaling.efficiency(point))
                        .put("sypd", point.yearsPerDay())
                        .put("node_hours", point.nodeHours()));
        return Json.of("name", scaling.name())
                .put("target", scaling.target())
                .put("points", points)
                .put("laws", trends(scaling));
    }

    private static Stream<Json> trends(Scaling scaling) {
        return scaling.trends().stream()
                .map(trend -> Json.of("path", trend.path())
                        .put("metric", trend.metric())
                        .put("law", trend.law().toString())
                        .put("c0", trend.law().constant())
                        .put("c1", trend.law().factor())
                        .put("i", trend.law().exponent())
                        .put("j", trend.law().logs())
                        .put("at_target", scaling.atTarget(trend))
                        .put("bug", trend.bug()));
    }

    public static void csv(Scaling scaling, PrintWriter out) {
        Csv.print(out, "path metric c0 c1 i j at_target bug", trends(scaling));
    }
}
