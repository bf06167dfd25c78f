package org.ballastsim.validation.internal.fit;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.util.MathArrays;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.ScenarioSpec;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.replay.StepCounts;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;

/** Fits a scenario's parameters to its measured variants, and predicts them all. */
public final class Calibrator {
    /** A speedup rests on a parameter if that could move it by this share. */
    private static final double MATTERS = 0.02;

    /** A fit whose values move a measured partition is made again, up to so many times in all. */
    private static final int MOST_FITS = 5;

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
        if (fitted.isEmpty()) {
            throw scenario.document()
                    .error("there is nothing to fit to; give a variant that is no holdout its time, as in"
                            + " measured: 102.6s");
        }
        warnOfSharedMeasurement();
        Set<PhaseLabel> labels = new HashSet<>();
        fits.values()
                .forEach(target -> StepCounts.forEach(
                        target.prepare(Map.of()).schedule(), (step, runs, varies) -> labels.add(step.label())));
        scenario.timers().value().orElse(List.of()).forEach(timer -> timer.check(labels));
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
        Map<String, String> values = new LinkedHashMap<>();
        IntStream.range(0, x.length)
                .forEach(n -> values.put(
                        unknowns.get(n).name(),
                        unknowns.get(n).text(unknowns.get(n).value(x[n]), 12)));
        return values;
    }

    /** Lists some figures of all the fitted variants, each as a share of its variant's measured total. */
    private double[] shares(Function<FittedVariant, double[]> figures) {
        return fitted.parallelStream()
                .flatMapToDouble(target -> Arrays.stream(figures.apply(target))
                        .map(time -> time / target.measured().orElseThrow().total()))
                .toArray();
    }

    private double[] residuals(double[] x) {
        return MathArrays.ebeSubtract(shares(target -> target.predict(values(x))), shares(FittedVariant::observed));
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
        double[] observed = shares(FittedVariant::observed);
        double[] left = residuals(x);
        var uncertainty =
                new Uncertainty(GaussNewton.slopes(this::residuals, x, left), left, MathArrays.ebeAdd(left, observed));
        if (uncertainty.isAssumed()) {
            runner.log()
                    .warning("there is no measurement to spare, so the fit cannot be tested; its intervals"
                            + " assume errors of 5%");
        }
        List<Calibration.Estimate> estimates = IntStream.range(0, x.length)
                .mapToObj(n -> estimate(n, x, uncertainty))
                .toList();
        warnOfSuperlinearity(estimates);
        Map<String, String> values = values(x);
        Comparison comparison = Study.compareThese(
                runner,
                runner.scenario().variants(),
                variant -> fits.computeIfAbsent(
                                variant.name(), name -> FittedVariant.of(runner, variant.withParameters(values)))
                        .prepare(values));
        Map<String, RealVector> slopes = new HashMap<>();
        Map<String, Calibration.Verdict> verdicts = new LinkedHashMap<>();
        for (Prediction variant : comparison.predictions()) {
            FittedVariant target = Objects.requireNonNull(fits.get(variant.name()));
            double[] predicted = target.predict(values);
            slopes.put(
                    variant.name(),
                    GaussNewton.slopes(at -> target.predict(values(at)), x, predicted)
                            .getRowVector(0)
                            .mapDivide(Math.max(Double.MIN_NORMAL, predicted[0])));
            RealVector ofSpeedup = Objects.requireNonNull(
                            slopes.get(comparison.predictions().get(0).name()))
                    .subtract(slopes.get(variant.name()));
            verdicts.put(
                    variant.name(),
                    new Calibration.Verdict(
                            Math.exp(uncertainty.margin(ofSpeedup)),
                            restsOn(ofSpeedup, x, estimates, uncertainty),
                            residuals(target, predicted),
                            target.measured().map(Measured::scale).orElse(1.0),
                            target.measured().filter(Measured::holdout).isPresent()));
        }
        return new Calibration(comparison, estimates, verdicts, values);
    }

    private RealVector along(int unknown) {
        var slopes = new ArrayRealVector(unknowns.size());
        slopes.setEntry(unknown, 1);
        return slopes;
    }

    private Calibration.Estimate estimate(int n, double[] x, Uncertainty uncertainty) {
        boolean seen = uncertainty.unseen(along(n)).getEntry(n) < 1e-3;
        double margin = seen ? uncertainty.margin(along(n)) : Double.POSITIVE_INFINITY;
        FittedParameter unknown = unknowns.get(n);
        double one = unknown.quantity() == Quantity.BANDWIDTH && margin >= x[n]
                ? Double.POSITIVE_INFINITY
                : unknown.value(Math.max(0, x[n] - margin));
        double other = unknown.value(x[n] + margin);
        return new Calibration.Estimate(
                unknown, unknown.value(x[n]), Math.min(one, other), Math.max(one, other), margin < x[n]);
    }

    /** Where the data do not see a parameter at all, it is taken to range as far as its value or its start. */
    private List<String> restsOn(
            RealVector slopes, double[] x, List<Calibration.Estimate> estimates, Uncertainty uncertainty) {
        return IntStream.range(0, x.length)
                .filter(n -> !estimates.get(n).determined()
                        && (Math.abs(uncertainty.unseen(slopes).getEntry(n)) * Math.max(1, x[n]) > MATTERS
                                || Math.min(
                                                uncertainty.margin(slopes),
                                                Math.abs(slopes.getEntry(n)) * uncertainty.margin(along(n)))
                                        > MATTERS))
                .mapToObj(n -> unknowns.get(n).name())
                .toList();
    }

    private static List<Calibration.Residual> residuals(FittedVariant target, double[] predicted) {
        return IntStream.range(0, target.measured().isPresent() ? predicted.length : 0)
                .mapToObj(n -> new Calibration.Residual(
                        n == 0 ? "total" : target.readings().get(n - 1).timer().name(),
                        n == 0 ? "max" : target.readings().get(n - 1).stat(),
                        target.observed()[n],
                        predicted[n]))
                .toList();
    }

    /**
     * Nothing in a plain scenario gets cheaper on more ranks, so the fit can follow only by taking communication away.
     */
    private void warnOfSuperlinearity(List<Calibration.Estimate> estimates) {
        ToDoubleFunction<FittedVariant> cost =
                target -> target.measured().orElseThrow().total()
                        / target.measured().orElseThrow().scale()
                        / target.partitioned().steps()
                        * target.partitioned().ranks();
        Function<FittedVariant, String> work = target -> List.of(
                        target.variant().changes(),
                        target.variant().parameters().values(),
                        target.variant().workload().fields(),
                        target.variant().workload().stepLength(),
                        target.variant().layout().threads())
                .toString();
        List<String> lost = estimates.stream()
                .filter(estimate -> !estimate.determined())
                .map(estimate -> estimate.unknown().name())
                .toList();
        fitted.stream()
                .filter(few -> few.variant().machine().computeScale().isEmpty())
                .flatMap(few -> fitted.stream()
                        .filter(many -> many.partitioned().ranks()
                                        > 1.2 * few.partitioned().ranks()
                                && work.apply(many).equals(work.apply(few))
                                && cost.applyAsDouble(many) < 0.97 * cost.applyAsDouble(few))
                        .map(many -> "the measurements scale superlinearly: "
                                + Wording.quote(many.variant().name()) + " takes fewer core-seconds than "
                                + Wording.quote(few.variant().name())))
                .findFirst()
                .ifPresent(finding -> runner.log()
                        .warning(finding + ". That pushes the costs of communication towards 0"
                                + (lost.isEmpty() ? "" : " (" + Wording.list(lost) + ")")
                                + ", and makes what-ifs look useless; describe the cache with"
                                + " machine.compute_scale, as in 1 + miss * rank_cells / (rank_cells + cache)"));
    }
}
