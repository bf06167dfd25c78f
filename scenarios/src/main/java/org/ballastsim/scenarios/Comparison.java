package org.ballastsim.scenarios;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ballastsim.scenarios.internal.range.FitRange;
import org.ballastsim.scenarios.internal.range.Ranges;
import org.ballastsim.scenarios.internal.run.RunLength;
import org.ballastsim.scenarios.internal.simulation.RunTime;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;

/** How fast each variant of a scenario is. The first is the baseline. */
public final class Comparison {
    private final String name;
    private final String description;
    private final String baselineName;
    private final List<Outcome> variants;
    private final List<String> warnings;
    private final Optional<Ranges> ranges;

    Comparison(StudyRunner runner, String baselineName, List<Outcome> variants) {
        name = runner.scenario().name();
        description = runner.scenario().description();
        this.baselineName = baselineName;
        this.variants = List.copyOf(variants);
        warnings = runner.log().warnings();
        ranges = runner.ranges();
    }

    /** The scenario's name. */
    public String name() {
        return name;
    }

    /** The scenario's description, which may be empty. */
    public String description() {
        return description;
    }

    /** Every variant, in the order of the scenario. */
    public List<Outcome> variants() {
        return variants;
    }

    /** The variants that ran. */
    public List<Prediction> predictions() {
        return only(Prediction.class);
    }

    /** The variants that could not run. */
    public List<Failure> failures() {
        return only(Failure.class);
    }

    private <T> List<T> only(Class<T> kind) {
        return variants.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public List<String> warnings() {
        return warnings;
    }

    /**
     * How many times faster than the baseline a variant gets through the same model time. Empty if the baseline did not
     * run, or the variant takes no time.
     */
    public OptionalDouble speedup(Prediction variant) {
        return speedup(variant.time(), variant.length());
    }

    /** The least speedup that any run of the variant has over any of the baseline. Empty without noise. */
    public OptionalDouble speedupLow(Prediction variant) {
        return noisyBaseline(variant)
                .map(base -> ratio(base.low(), variant.runTime().high()))
                .orElse(OptionalDouble.empty());
    }

    /** The greatest speedup that any run of the variant has over any of the baseline. Empty without noise. */
    public OptionalDouble speedupHigh(Prediction variant) {
        return noisyBaseline(variant)
                .map(base -> ratio(base.high(), variant.runTime().low()))
                .orElse(OptionalDouble.empty());
    }

    /** Whether the least and the greatest speedup lie on either side of 1, so that noise could turn the order round. */
    public boolean isTie(Prediction variant) {
        return noisyBaseline(variant).filter(variant.runTime()::ties).isPresent();
    }

    /** The ranges of a variant, if the scenario has been fitted. It is for Ballast's own reports, and may change. */
    public Optional<FitRange> internal(Prediction variant) {
        return ranges.flatMap(fit -> variant.sensitivity()
                .map(run -> fit.range(run, predictions().get(0).sensitivity().orElse(run), speedup(variant))));
    }

    private Optional<RunTime> noisyBaseline(Prediction variant) {
        return baselineOver(variant.length())
                .filter(base -> !variant.name().equals(baselineName) && Math.max(base.runs(), variant.seeds()) > 1);
    }

    private OptionalDouble speedup(double time, RunLength length) {
        return baselineOver(length).map(base -> ratio(base.mean(), time)).orElse(OptionalDouble.empty());
    }

    /** What the baseline takes for so much model time. */
    private Optional<RunTime> baselineOver(RunLength length) {
        return variants.get(0) instanceof Prediction baseline && baseline.name().equals(baselineName)
                ? Optional.of(baseline.runTime().times(length.over(baseline.length())))
                : Optional.empty();
    }

    private static OptionalDouble ratio(double part, double whole) {
        return whole > 0 ? OptionalDouble.of(part / whole) : OptionalDouble.empty();
    }

    /** What no variant can beat. Empty if none ran. */
    public Optional<Bound> bound() {
        List<Prediction> ran = predictions();
        return ran.stream()
                .min(Comparator.comparingDouble(
                        p -> p.compute().mean() / p.length().over(ran.get(0).length())))
                .map(least -> new Bound(least, speedup(least.compute().mean(), least.length())));
    }
}
