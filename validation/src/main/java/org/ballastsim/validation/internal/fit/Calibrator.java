package org.ballastsim.validation.internal.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.range.FitSummary;
import org.ballastsim.scenarios.internal.range.FittedParameter;
import org.ballastsim.scenarios.internal.range.Interval;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.DoubtfulGains;
import org.ballastsim.scenarios.internal.spec.ScenarioSpec;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.replay.StepCounts;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;

/** Fits a scenario's parameters to its measured variants, and predicts them all. */
public final class Calibrator {

    /** A fit whose values move a measured partition is made again, up to so many times in all. */
    private static final int MOST_FITS = 5;

    /** An unknown that may be this many times its start and its value is said to have no limit. */
    private static final double UNLIMITED = 8;

    private final StudyRunner runner;
    private final List<FittedParameter> unknowns;
    private final Map<String, FittedVariant> fits = new LinkedHashMap<>();
    private List<FittedVariant> fitted;

    private Calibrator(StudyRunner runner) {
        this.runner = runner;
        ScenarioSpec scenario = runner.scenario();
        unknowns = FittedParameter.allIn(scenario);
        if (unknowns.isEmpty()) {
            throw scenario.document().error("nothing is to be fitted; mark a parameter, as in column: {fit: 40us}");
        }
        scenario.variants().stream()
                .filter(variant -> variant.measured().isPresent())
                .forEach(variant -> fits.put(variant.name(), FittedVariant.of(runner, variant)));
        fitted = fits.values().stream()
                .filter(target -> !target.measured().orElseThrow().holdout())
                .toList();
        if (fitted.isEmpty() && !hasOnlyPriors()) {
            throw scenario.document()
                    .error("there is nothing to fit to; give a variant that is no holdout its time, as in"
                            + " measured: 102.6s");
        }
        warnOfSharedMeasurement();
        Set<PhaseLabel> labels = new HashSet<>();
        (fits.isEmpty() ? List.of(FittedVariant.of(runner, scenario.variant(null))) : fits.values())
                .forEach(target -> StepCounts.forEach(
                        target.prepare(Map.of()).schedule(), (step, runs, varies) -> labels.add(step.label())));
        scenario.timers().value().orElse(List.of()).forEach(timer -> timer.check(labels));
    }

    private boolean hasOnlyPriors() {
        return unknowns.stream().allMatch(unknown -> unknown.within().isPresent());
    }

    private void warnOfSharedMeasurement() {
        List<String> heirs = fits.values().stream()
                .map(FittedVariant::variant)
                .filter(variant -> variant.written().own().find("measured").isEmpty())
                .map(variant -> Wording.quote(variant.name()))
                .toList();
        if (heirs.size() > 1) {
            runner.log()
                    .warning(runner.scenario().document().require("measured").place() + ": " + Wording.list(heirs)
                            + " all inherit this one run, so the fit is told that they take"
                            + " the same time; move it to the variant that ran");
        }
    }

    public static Calibration calibrate(StudyRunner runner) {
        return runner.guarded(() -> new Calibrator(runner).fit());
    }

    private Map<String, String> values(double[] x) {
        return FittedParameter.values(unknowns, x);
    }

    /** Lists some figures of all the fitted variants, each as a share of its variant's measured total. */
    private double[] shares(Function<FittedVariant, double[]> figures) {
        return fitted.parallelStream()
                .flatMapToDouble(target -> Arrays.stream(figures.apply(target)).map(target::share))
                .toArray();
    }

    private double[] residuals(double[] x) {
        return MathArrays.concatenate(
                MathArrays.ebeSubtract(shares(target -> target.predict(values(x))), shares(FittedVariant::observed)),
                LinearFit.pulls(unknowns, x));
    }

    /** A partition that balances the fitted costs moves with them, so fitting and partitioning take turns. */
    private double[] minimise() {
        for (int round = 1; ; round++) {
            double[] x = GaussNewton.minimise(
                    this::residuals, unknowns.size(), done -> runner.log().progress("fitting", done));
            List<FittedVariant> before = fitted;
            fitted = before.stream()
                    .map(target -> FittedVariant.of(runner, target.variant().withParameters(values(x))))
                    .toList();
            List<VariantSpec> moved = IntStream.range(0, fitted.size())
                    .filter(n -> fitted.get(n).isCutOtherwiseThan(before.get(n)))
                    .mapToObj(n -> fitted.get(n).variant())
                    .toList();
            moved.forEach(variant -> runner.log()
                    .warning(variant.layout().partitioner().options().place() + ": the partition of "
                            + Wording.quote(variant.name())
                            + " moves with the fitted costs, so it may not be the one that was measured;"
                            + " give the partitioner the weight that the run had, or read the partition from a file"));
            if (moved.isEmpty() || round == MOST_FITS) {
                return x;
            }
        }
    }

    private Calibration fit() {
        double[] x = minimise();
        fits.clear();
        fitted.forEach(target -> fits.put(target.variant().name(), target));
        var assessment = new FitAssessment(unknowns, x, fitted);
        FitSummary summary = assessment.summary();
        Map<String, String> values = values(x);
        StudyRunner after = runner.of(fittedScenario(summary, values));
        List<Calibration.Estimate> estimates = IntStream.range(0, x.length)
                .mapToObj(n -> estimate(
                        summary.unknowns().get(n), after.ranges().orElseThrow().ofUnknown(n)))
                .toList();
        new FitWarnings(fitted, estimates).give(runner.log()::warning);
        Comparison comparison = Study.compareThese(
                after,
                runner.scenario().variants(),
                variant -> fits.computeIfAbsent(
                                variant.name(), name -> FittedVariant.of(runner, variant.withParameters(values)))
                        .prepare(values));
        Map<String, Calibration.Verdict> verdicts = new LinkedHashMap<>();
        for (Prediction variant : comparison.predictions()) {
            FittedVariant target = Objects.requireNonNull(fits.get(variant.name()));
            verdicts.put(
                    variant.name(),
                    new Calibration.Verdict(
                            target.measured()
                                    .flatMap(run -> assessment.forecast(variant.name(), run.total() / run.scale())),
                            target.measured().isPresent() ? residuals(target, target.predict(values)) : List.of(),
                            target.measured().map(Measured::scale).orElse(1.0),
                            target.measured().filter(Measured::holdout).isPresent()));
        }
        return new Calibration(after, comparison, estimates, verdicts);
    }

    /** The range of a parameter with a prior says all there is to say, so only the others are listed as open. */
    private Setting fittedScenario(FitSummary summary, Map<String, String> values) {
        Setting document = runner.scenario().document();
        Setting parameters = document.require("parameters");
        List<Setting> open = new ArrayList<>(document.find(DoubtfulGains.NOT_DETERMINED)
                .map(Setting::oneOrMore)
                .orElse(List.of()));
        for (FitSummary.Unknown unknown : summary.unknowns()) {
            String name = unknown.parameter().name();
            parameters = parameters.with(name, Objects.requireNonNull(values.get(name)));
            open.removeIf(other -> other.text().equals(name));
            if (!unknown.determined() && unknown.parameter().within().isEmpty()) {
                open.add(Setting.ofText(parameters.place(), name));
            }
        }
        Setting closed = document.with("parameters", parameters).without(DoubtfulGains.NOT_DETERMINED, FitSummary.KEY);
        return (open.isEmpty()
                        ? closed
                        : closed.with(DoubtfulGains.NOT_DETERMINED, Setting.ofList(parameters.place(), open)))
                .with(FitSummary.KEY, summary.written(document.place()));
    }

    /**
     * With no prior, a cost that is not determined may be none at all, and one that the data hardly limit may be any.
     */
    private static Calibration.Estimate estimate(FitSummary.Unknown unknown, Interval interval) {
        FittedParameter parameter = unknown.parameter();
        boolean open = !unknown.determined() && parameter.within().isEmpty();
        double one = open
                ? parameter.quantity() == Quantity.BANDWIDTH ? Double.POSITIVE_INFINITY : 0
                : parameter.value(interval.low());
        double other = parameter.value(
                open && interval.high() > UNLIMITED * Math.max(1, unknown.value())
                        ? Double.POSITIVE_INFINITY
                        : interval.high());
        return new Calibration.Estimate(
                parameter,
                parameter.value(unknown.value()),
                Math.min(one, other),
                Math.max(one, other),
                unknown.determined());
    }

    private static List<Calibration.Residual> residuals(FittedVariant target, double[] predicted) {
        return IntStream.range(0, predicted.length)
                .mapToObj(n -> new Calibration.Residual(
                        n == 0 ? "total" : target.readings().get(n - 1).timer().name(),
                        n == 0 ? "max" : target.readings().get(n - 1).stat(),
                        target.observed()[n],
                        predicted[n]))
                .toList();
    }
}
