package org.ballastsim.report.internal.page;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ballastsim.report.internal.measurement.ScalingReport;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.report.internal.writer.RangeFigures;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.validation.internal.scale.Scaling;

/** The page of a study of scaling. */
public final class ScalingPage {
    /** The efficiency down to which more ranks are said to be worth their cost. */
    private static final double WORTH_IT = 0.7;

    private static final Chart.Axis RANKS = new Chart.Axis("ranks", "", true);

    private ScalingPage() {}

    public static Page of(Scaling scaling) {
        List<Scaling.Point> points =
                scaling.points().stream().filter(point -> point.time() > 0).toList();
        String largest = scaling.trends().stream()
                .filter(trend -> trend.metric().equals(Scaling.TIME))
                .findFirst()
                .map(trend -> "At " + Wording.count(Math.round(scaling.target()), "rank") + ", its law makes "
                        + Wording.quote(trend.path()) + " the longest phase.")
                .orElse("No time was measured.");
        Page page = new Page(scaling.name(), points.isEmpty() ? largest : answer(scaling, points))
                .remarks(points.isEmpty() ? List.of() : List.of(largest))
                .remarks(scaling.trends().stream()
                        .filter(Scaling.Trend::bug)
                        .map(trend -> Wording.quote(trend.path()))
                        .distinct()
                        .limit(5)
                        .map(path -> path + " grows as ranks are added, which is a scalability bug.")
                        .toList());
        if (!points.isEmpty()) {
            page.show(chart("Run time", new Chart.Axis("run time", "s", true), points, Scaling.Point::time, -1))
                    .show(chart(
                            "Efficiency",
                            new Chart.Axis("efficiency against the fewest ranks", "%", false),
                            points,
                            scaling::efficiency,
                            0))
                    .show(chart(
                            "Speed",
                            new Chart.Axis("simulated years per day", "", true),
                            points,
                            Scaling.Point::yearsPerDay,
                            1))
                    .show(Chart.points(
                            "Cost",
                            RANKS,
                            new Chart.Axis("node-hours, with nodes charged whole", "", false),
                            runs(points, Scaling.Point::nodeHours, false)))
                    .table("Runs", ScalingReport.runs(scaling, false), "SYPD is simulated years per day.");
        }
        return page.table("Laws", ScalingReport.laws(scaling, scaling.trends()), "Times are in seconds.")
                .assuming(List.of("Each law is fitted to these runs, and is a guess beyond them."));
    }

    private static String answer(Scaling scaling, List<Scaling.Point> points) {
        Scaling.Point last = points.get(points.size() - 1);
        Scaling.Point worth = points.stream()
                .takeWhile(point -> scaling.efficiency(point) >= WORTH_IT)
                .reduce((fewer, more) -> more)
                .orElse(points.get(0));
        if (points.size() > 1 && worth.equals(points.get(0))) {
            return "Its efficiency is under 70% already on "
                    + Wording.count(Math.round(points.get(1).ranks()), "rank") + ": "
                    + Figures.percent(scaling.efficiency(points.get(1)), 1) + " of that on "
                    + Wording.number(worth.ranks()) + ".";
        }
        return "It keeps an efficiency of 70% or more up to " + Wording.count(Math.round(worth.ranks()), "rank")
                + ", where it takes " + Figures.time(worth.time())
                + worth.range()
                        .map(range -> " (" + RangeFigures.time(range) + ")")
                        .orElse("")
                + (worth.equals(last)
                        ? "; no more were tried."
                        : "; on " + Wording.number(last.ranks()) + " the efficiency is "
                                + Figures.percent(scaling.efficiency(last), 1) + ".");
    }

    /** With ideal scaling, the figure goes with this {@code power} of the ranks. */
    private static Json chart(
            String title,
            Chart.Axis axis,
            List<Scaling.Point> points,
            ToDoubleFunction<Scaling.Point> figure,
            int power) {
        Scaling.Point first = points.get(0);
        return Chart.points(
                title,
                RANKS,
                axis,
                runs(points, figure, power < 0),
                new Chart.Series(
                        "ideal scaling",
                        Chart.Style.IDEAL,
                        points.stream()
                                .map(point -> new Chart.Point(
                                        "",
                                        point.ranks(),
                                        figure.applyAsDouble(first) * Math.pow(point.ranks() / first.ranks(), power)))
                                .toList()));
    }

    private static Chart.Series runs(
            List<Scaling.Point> points, ToDoubleFunction<Scaling.Point> figure, boolean isTime) {
        return new Chart.Series(
                "runs",
                Chart.Style.LINE,
                points.stream()
                        .map(point -> new Chart.Point(
                                "",
                                point.ranks(),
                                figure.applyAsDouble(point),
                                point.range().filter(any -> isTime)))
                        .toList());
    }
}
