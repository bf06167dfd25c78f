package org.ballastsim.report.internal.writer;

import java.util.Optional;
import java.util.OptionalDouble;
import org.ballastsim.scenarios.internal.range.FitRange;
import org.ballastsim.scenarios.internal.range.Interval;

/** The ranges of a fitted scenario, which every study gives in the same words and under the same keys. */
public final class RangeFigures {
    /** The columns of a table in CSV, after a space. */
    public static final String COLUMNS = " time_low_s time_high_s fit_speedup_low fit_speedup_high determined";

    public static final String HEADING = "95% range";

    private RangeFigures() {}

    /** It has no keys for a scenario that was not fitted. */
    public static Json json(Optional<FitRange> fit) {
        return fit.map(range -> json(range.time())
                        .put("fit_speedup_low", range.speedup().map(Interval::low))
                        .put("fit_speedup_high", range.speedup().map(Interval::high))
                        .put("determined", range.restsOn().isEmpty())
                        .put("rests_on", range.restsOn()))
                .orElseGet(Json::new);
    }

    public static Json json(Interval time) {
        return Json.of("time_low_s", time.low()).put("time_high_s", time.high());
    }

    /** It is empty for the baseline, and for a scenario that was not fitted. */
    public static String speedup(Optional<FitRange> fit) {
        return fit.flatMap(FitRange::speedup)
                .filter(range -> range.low() < range.high())
                .map(range -> Figures.speedup(OptionalDouble.of(range.low())) + " to "
                        + Figures.speedup(OptionalDouble.of(range.high())))
                .orElse("");
    }

    public static String time(Interval range) {
        return Figures.time(range.low()) + " to " + Figures.time(range.high());
    }

    /** Such as "1.76x as fast (1.46x to 2.12x)". */
    public static String gain(OptionalDouble speedup, Optional<FitRange> fit) {
        return Figures.speedup(speedup) + " as fast" + (speedup(fit).isEmpty() ? "" : " (" + speedup(fit) + ")");
    }
}
