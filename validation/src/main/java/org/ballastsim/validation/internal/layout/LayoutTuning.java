package org.ballastsim.validation.internal.layout;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ballastsim.models.internal.pack.NewSettings;
import org.ballastsim.models.internal.pack.coupled.Sequence;
import org.ballastsim.scenarios.internal.range.Interval;
import org.ballastsim.scenarios.internal.run.RunLength;
import org.ballastsim.validation.internal.fit.Calibration;

/**
 * What tuning a coupled model found.
 *
 * @param runs today's first
 * @param curve from the cheapest layout for a simulated year to the fastest
 * @param tolerance no layout is predicted to be faster than the best by more than this share
 * @param next the run to make next, and why
 * @param assumptions a sentence on each default that shaped the answer
 */
public record LayoutTuning(
        List<Run> runs,
        List<Law> laws,
        Offer best,
        List<Offer> curve,
        double tolerance,
        Optional<Map.Entry<Offer, String>> next,
        List<String> assumptions,
        CoupledScenario scenario) {
    /** Where a component lies. */
    public record Share(String component, int ranks, int threads, int first, int stride) {}

    /** A layout, with its seconds for so many days. */
    public record Layout(List<Share> shares, int ranks, int nodes, double days, double time, Interval range) {
        public double yearsPerDay() {
            return days * Sequence.DAY / time / RunLength.DAYS_A_YEAR;
        }

        public double nodeHoursPerYear() {
            return nodes * 24 / yearsPerDay();
        }
    }

    /** One of the user's runs as the laws predict it, and as those of the other runs alone do. */
    public record Run(
            String name,
            Layout layout,
            int steps,
            OptionalDouble measured,
            Optional<Calibration.Forecast> fromOthers) {}

    /** A component's law, and its seconds for a day in today's layout and in the best. */
    public record Law(TimeLaw law, double today, double best, Interval range) {}

    /**
     * A layout for as many days as today's run has, with its gain over that.
     *
     * @param run the user's run that has this layout, if there is one
     * @param cautions a sentence on each law that is used far from its runs
     */
    public record Offer(
            Layout layout,
            double speedup,
            Interval gain,
            Optional<String> run,
            boolean measured,
            NewSettings settings,
            List<String> cautions) {
        public List<String> changes() {
            return settings.changes();
        }

        public List<String> notes() {
            return settings.notes();
        }
    }

    public Run today() {
        return runs.get(0);
    }

    public Offer cheapest() {
        return curve.get(0);
    }

    public boolean keepsTodays() {
        return best.run.equals(Optional.of(today().name));
    }

    /** Whether the last run that has timers took as long as the others predict, within their range. */
    public Optional<Boolean> held() {
        return runs.stream()
                .filter(run -> run.measured.isPresent())
                .reduce((before, after) -> after)
                .flatMap(run -> run.fromOthers.map(forecast -> forecast.range().holds(run.measured.orElseThrow())));
    }
}
