package org.ballastsim.validation.internal.layout;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.pack.coupled.CoupledCase;
import org.ballastsim.models.internal.pack.coupled.CoupledCases;
import org.ballastsim.models.internal.pack.coupled.DriverSettings;
import org.ballastsim.models.internal.pack.coupled.Slot;
import org.ballastsim.models.internal.pack.coupled.Timing;
import org.ballastsim.scenarios.internal.range.Interval;

/**
 * The laws of a coupled model's components, and with them the time of any layout. Times are seconds for a simulated
 * day.
 */
final class CoupledFit {
    private static final int DRAWS = 1000;

    /** What the driver's order is thought to miss a run by beforehand. That counts for two runs. */
    private static final double USUAL_ERROR = 0.02;

    private final DriverClocks clocks;
    private final boolean wholeCores;
    private final List<TimeLaw> laws;
    private final double factor;
    private final double error;

    /** {@code timed} has at least one run. */
    CoupledFit(CoupledCases cases, List<CoupledCase> timed) {
        clocks = new DriverClocks(cases.sequence());
        DriverSettings settings = cases.today().settings();
        wholeCores = settings.countsCores();
        laws = clocks.names().stream()
                .map(name -> TimeLaw.fit(
                        name, points(name, timed), settings.counts(name).spare()))
                .toList();
        double[] misses = timed.stream()
                .mapToDouble(run -> {
                    Timing timing = run.timing().orElseThrow();
                    return Math.log(timing.total()
                            / clocks.time(
                                    clocks.names().stream()
                                            .mapToDouble(
                                                    name -> timing.seconds().getOrDefault(name, 0.0))
                                            .toArray(),
                                    clocks.groups(slots(run.layout()), wholeCores)));
                })
                .toArray();
        factor = Math.exp(StatUtils.mean(misses));
        error = Math.sqrt((2 * USUAL_ERROR * USUAL_ERROR + misses.length * StatUtils.populationVariance(misses))
                / (1 + misses.length));
    }

    private static List<TimeLaw.Point> points(String name, List<CoupledCase> timed) {
        return timed.stream()
                .map(run -> {
                    Timing timing = run.timing().orElseThrow();
                    Double seconds = timing.seconds().get(name);
                    if (seconds == null) {
                        throw InputFile.of(timing.file())
                                .error("it has no time for " + name + ", which another of the runs has");
                    }
                    return new TimeLaw.Point(Objects.requireNonNull(run.layout().get(name)), seconds / timing.days());
                })
                .toList();
    }

    DriverClocks clocks() {
        return clocks;
    }

    List<TimeLaw> laws() {
        return laws;
    }

    /** How many times as long the runs took as their order and their components' times explain. */
    double factor() {
        return factor;
    }

    /** In the order of the laws. */
    List<Slot> slots(Map<String, Slot> layout) {
        return clocks.names().stream()
                .map(name -> Objects.requireNonNull(layout.get(name)))
                .toList();
    }

    double time(Map<String, Slot> layout) {
        List<Slot> slots = slots(layout);
        return factor
                * clocks.time(
                        IntStream.range(0, laws.size())
                                .mapToDouble(n -> laws.get(n).time(slots.get(n)))
                                .toArray(),
                        clocks.groups(slots, wholeCores));
    }

    /**
     * Times that a layout might take. Two layouts share a law's error beyond its runs, and its scatter where their
     * counts are equal.
     */
    private double[] draws(Map<String, Slot> layout) {
        List<Slot> slots = slots(layout);
        int[] groups = clocks.groups(slots, wholeCores);
        double[][] seconds = new double[DRAWS][laws.size()];
        for (int n = 0; n < laws.size(); n++) {
            TimeLaw law = laws.get(n);
            var far = new SplittableRandom(-1 - n);
            var near = new SplittableRandom((long) slots.get(n).ranks() * laws.size() + n);
            for (double[] draw : seconds) {
                draw[n] = law.time(slots.get(n))
                        * Math.exp(law.scatter() * near.nextGaussian()
                                + law.farError(slots.get(n).ranks()) * far.nextGaussian());
            }
        }
        var own = new SplittableRandom(slots.toString().hashCode());
        return Arrays.stream(seconds)
                .mapToDouble(draw -> factor * clocks.time(draw, groups) * Math.exp(error * own.nextGaussian()))
                .toArray();
    }

    Interval range(Map<String, Slot> layout) {
        return Interval.of(draws(layout), time(layout));
    }

    /** The range of a layout's speedup over another's. */
    Interval gain(Map<String, Slot> layout, Map<String, Slot> over) {
        return Interval.of(MathArrays.ebeDivide(draws(over), draws(layout)), time(over) / time(layout));
    }

    /** By how much two runs of one layout differ. */
    double noise() {
        return error;
    }
}
