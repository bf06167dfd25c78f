package org.ballastsim.report.internal.page;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.internal.range.Interval;

/** The data of the two kinds of chart that a page draws for any study. */
final class Chart {
    /** The unit is "s" for seconds, "%" for a share, and empty where the title says it. */
    record Axis(String title, String unit, boolean logarithmic) {
        Json json() {
            return Json.of("title", title).put("unit", unit).put("log", logarithmic);
        }
    }

    /** How a series is drawn. */
    enum Style {
        POINTS,
        LINE,
        IDEAL,
        TODAY,
        BEST
    }

    /** The range is that of y. */
    record Point(String name, double x, double y, Optional<Interval> range) {
        Point(String name, double x, double y) {
            this(name, x, y, Optional.empty());
        }
    }

    record Series(String name, Style style, List<Point> points) {}

    /** A bar has a time for each of the chart's parts, and a text at its end. */
    record Bar(String name, List<Double> seconds, String label, boolean isBest) {}

    private Chart() {}

    static Json points(String title, Axis x, Axis y, Series... all) {
        return Json.of("type", "points")
                .put("title", title)
                .put("x", x.json())
                .put("y", y.json())
                .put(
                        "series",
                        Stream.of(all)
                                .map(series -> Json.of("name", series.name)
                                        .put("style", series.style.name().toLowerCase(Locale.ROOT))
                                        .put(
                                                "points",
                                                series.points.stream()
                                                        .map(point -> Json.of("name", point.name)
                                                                .put("x", point.x)
                                                                .put("y", point.y)
                                                                .put("low", point.range.map(Interval::low))
                                                                .put("high", point.range.map(Interval::high))))));
    }

    /** {@code parts} are names of the page's colours. */
    static Json bars(String title, String axis, List<String> parts, Stream<Bar> bars) {
        return Json.of("type", "bars")
                .put("title", title)
                .put("axis", axis)
                .put("parts", parts)
                .put(
                        "bars",
                        bars.map(bar -> Json.of("name", bar.name)
                                .put("values", bar.seconds)
                                .put("label", bar.label)
                                .put("best", bar.isBest)));
    }

    /** Each point has its measured time as x, and its predicted time as y. */
    static Json againstMeasured(Series... all) {
        var times = Stream.of(all)
                .flatMap(series -> series.points.stream())
                .flatMapToDouble(point -> DoubleStream.of(point.x, point.y))
                .filter(time -> time > 0)
                .summaryStatistics();
        boolean isWide = times.getMax() > 10 * times.getMin();
        var exact = new Series(
                "no error",
                Style.IDEAL,
                DoubleStream.of(times.getMin() / 1.1, times.getMax() * 1.1)
                        .filter(any -> times.getCount() > 0)
                        .mapToObj(time -> new Point("", time, time))
                        .toList());
        return points(
                "Predicted against measured",
                new Axis("measured time", "s", isWide),
                new Axis("predicted time", "s", isWide),
                Stream.concat(Stream.of(all), Stream.of(exact)).toArray(Series[]::new));
    }
}
