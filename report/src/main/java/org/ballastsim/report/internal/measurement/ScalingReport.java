package org.ballastsim.report.internal.measurement;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.Json;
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
            var runs = new TextTable(0);
            runs.add("ranks", "time", "SYPD", "node-hours", "efficiency");
            for (Scaling.Point point : scaling.points()) {
                double efficiency = scaling.efficiency(point);
                runs.add(
                        Wording.number(point.ranks()),
                        ProfileReport.time(point.time()),
                        digits(point.yearsPerDay()),
                        digits(point.nodeHours()),
                        Double.isFinite(efficiency) ? Figures.percent(efficiency, 1) : Figures.NONE,
                        String.format(Locale.ROOT, "%-" + 2 * BAR + "s", "#".repeat((int)
                                        Math.min(2 * BAR, Math.rint(BAR * efficiency)))));
            }
            runs.print(out);
            out.println();
        }
        var laws = new TextTable(3);
        laws.add("phase", "figure", "law for one rank of p", "at " + Wording.number(scaling.target()));
        List<Scaling.Trend> shown = scaling.trends().stream()
                .filter(trend -> inFull || trend.bug() || scaling.trends().indexOf(trend) < MOST_ROWS)
                .toList();
        shown.forEach(trend -> laws.add(
                trend.path(),
                trend.metric(),
                trend.law().toString(),
                digits(Math.max(0, trend.law().at(scaling.target()))),
                trend.bug() ? "scalability bug" : ""));
        laws.print(out);
        if (shown.size() < scaling.trends().size()) {
            out.println("(" + (scaling.trends().size() - shown.size()) + " more; --all lists them)");
        }
    }

    public static void json(Scaling scaling, JsonGenerator json) throws IOException {
        json.writeStringField("name", scaling.name());
        Json.number(json, "target", scaling.target());
        json.writeArrayFieldStart("points");
        for (Scaling.Point point : scaling.points()) {
            json.writeStartObject();
            Json.number(json, "ranks", point.ranks());
            Json.number(json, "time_s", point.time());
            Json.number(json, "efficiency", scaling.efficiency(point));
            Json.number(json, "sypd", point.yearsPerDay());
            Json.number(json, "node_hours", point.nodeHours());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeArrayFieldStart("laws");
        for (Scaling.Trend trend : scaling.trends()) {
            json.writeStartObject();
            json.writeStringField("path", trend.path());
            json.writeStringField("metric", trend.metric());
            json.writeStringField("law", trend.law().toString());
            Json.number(json, "c0", trend.law().constant());
            Json.number(json, "c1", trend.law().factor());
            Json.number(json, "i", trend.law().exponent());
            Json.number(json, "j", trend.law().logs());
            Json.number(json, "at_target", Math.max(0, trend.law().at(scaling.target())));
            json.writeBooleanField("bug", trend.bug());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    public static void csv(Scaling scaling, PrintWriter out) {
        Csv.row(out, "path", "metric", "c0", "c1", "i", "j", "at_target", "bug");
        scaling.trends()
                .forEach(trend -> Csv.row(
                        out,
                        trend.path(),
                        trend.metric(),
                        trend.law().constant(),
                        trend.law().factor(),
                        trend.law().exponent(),
                        trend.law().logs(),
                        Math.max(0, trend.law().at(scaling.target())),
                        trend.bug()));
    }
}
