package org.ballastsim.validation.internal.scale;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalDouble;
import org.apache.commons.math3.stat.StatUtils;
import org.ballastsim.formats.internal.profile.ExtraP;
import org.ballastsim.scenarios.internal.range.Interval;
import org.ballastsim.simulator.input.BadInputException;

/**
 * How a program scales: its runs by rising ranks, and a law for each figure of each phase. The laws of times come
 * first, in falling order of their values at the {@code target} number of ranks.
 */
public record Scaling(String name, List<Point> points, List<Trend> trends, double target) {
    public static final String TIME = ExtraP.TIME;

    /** One run. What is not known is NaN. Its time has a range if the scenario has been fitted. */
    public record Point(double ranks, double time, double yearsPerDay, double nodeHours, Optional<Interval> range) {}

    /**
     * One figure of one phase, for one rank. It is a bug if it grows as ranks are added, by more than a tree's depth
     * would.
     */
    public record Trend(String path, String metric, Law law, boolean bug) {}

    /** {@code figures} has, for each path and metric, the value at each number of ranks. */
    static Scaling of(
            String name,
            List<Point> points,
            Map<List<String>, NavigableMap<Double, Double>> figures,
            OptionalDouble wanted) {
        double target = wanted.orElse(4
                * figures.values().stream()
                        .mapToDouble(NavigableMap::lastKey)
                        .max()
                        .orElse(1));
        List<Trend> trends = new ArrayList<>();
        figures.forEach((key, byRanks) -> {
            double[] values =
                    byRanks.values().stream().mapToDouble(value -> value).toArray();
            if (values.length >= 3 && StatUtils.max(values) > 0) {
                Law law = Law.fit(
                        byRanks.keySet().stream().mapToDouble(ranks -> ranks).toArray(), values);
                trends.add(new Trend(
                        key.get(0),
                        key.get(1),
                        law,
                        law.grows()
                                && values[values.length - 1]
                                        > Math.sqrt(byRanks.lastKey() / byRanks.firstKey()) * values[0]));
            }
        });
        if (trends.isEmpty()) {
            throw new BadInputException("a law needs runs at three or more numbers of ranks, and five are better");
        }
        trends.sort(Comparator.<Trend, Boolean>comparing(trend -> !trend.metric.equals(TIME))
                .thenComparing(Trend::metric)
                .thenComparingDouble(trend -> -trend.law.at(target)));
        return new Scaling(
                name,
                points.stream().sorted(Comparator.comparingDouble(Point::ranks)).toList(),
                trends,
                target);
    }

    /**
     * A figure at the target. It is NaN where the law gives none above 0, as it may far below the runs that it fits.
     */
    public double atTarget(Trend trend) {
        return trend.law.at(target) > 0 ? trend.law.at(target) : Double.NaN;
    }

    /** The first run's core-seconds over this one's. */
    public double efficiency(Point point) {
        return points.get(0).time * points.get(0).ranks / point.time / point.ranks;
    }
}
