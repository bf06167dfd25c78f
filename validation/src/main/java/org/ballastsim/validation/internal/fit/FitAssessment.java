package org.ballastsim.validation.internal.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.util.MathArrays;
import org.ballastsim.scenarios.internal.range.FitSummary;
import org.ballastsim.scenarios.internal.range.FittedParameter;
import org.ballastsim.scenarios.internal.range.Interval;
import org.ballastsim.scenarios.internal.range.ScenarioError;
import org.ballastsim.scenarios.internal.range.Traits;
import org.ballastsim.scenarios.internal.run.PreparedRun;

/** Tests a fit on its own runs, and sums up what later studies need for their ranges. */
final class FitAssessment {
    private final List<FittedParameter> parameters;
    private final double[] x;
    private final List<FittedVariant> fitted;
    private final List<LinearFit.Run> runs;
    private final LinearFit linear;
    private final Map<String, Traits> traits = new LinkedHashMap<>();
    private final Map<String, LeftOutRun> leftOut = new LinkedHashMap<>();

    FitAssessment(List<FittedParameter> parameters, double[] x, List<FittedVariant> fitted) {
        this.parameters = parameters;
        this.x = x;
        this.fitted = fitted;
        runs = fitted.stream().map(this::linearised).toList();
        linear = new LinearFit(parameters, x, runs);
        for (FittedVariant target : fitted) {
            PreparedRun run = target.prepare(FittedParameter.values(parameters, x));
            traits.put(run.name(), Traits.of(run, run.time()));
        }
        for (int n = 0; n < fitted.size() && fitted.size() > 1; n++) {
            leftOut.put(fitted.get(n).variant().name(), leaveOut(n));
        }
    }

    private double[] shares(FittedVariant target, double[] at) {
        return Arrays.stream(target.predict(FittedParameter.values(parameters, at)))
                .map(target::share)
                .toArray();
    }

    private LinearFit.Run linearised(FittedVariant target) {
        double[] predicted = shares(target, x);
        return new LinearFit.Run(
                GaussNewton.slopes(at -> shares(target, at), x, predicted),
                predicted,
                MathArrays.ebeSubtract(
                        predicted,
                        Arrays.stream(target.observed()).map(target::share).toArray()));
    }

    private LeftOutRun leaveOut(int n) {
        LinearFit others = linear.without(n);
        RealVector slopes = runs.get(n).slopes().getRowVector(0);
        double[] without = others.solve();
        double share = GaussNewton.attempt(at -> shares(fitted.get(n), at), without)
                .map(shares -> shares[0])
                .orElseGet(() -> runs.get(n).predicted()[0]
                        + slopes.dotProduct(new ArrayRealVector(MathArrays.ebeSubtract(without, x))));
        List<Traits> rest = new ArrayList<>(traits.values());
        Traits own = rest.remove(n);
        double doubt = slopes.dotProduct(others.covariance(0).operate(slopes));
        double leverage = slopes.dotProduct(others.covariance(1).operate(slopes)) - doubt;
        return new LeftOutRun(
                -Math.log(Math.max(1e-3, share)), own.distance(rest), Math.max(0, leverage), Math.max(0, doubt));
    }

    /** The scenario's error, as all the runs show it but the one of this name. */
    private ScenarioError error(Optional<String> but) {
        Predicate<String> counts = name -> !but.equals(Optional.of(name));
        return ErrorEstimate.of(
                leftOut.keySet().stream()
                        .filter(counts)
                        .filter(any -> but.isEmpty() || fitted.size() > 2)
                        .map(leftOut::get)
                        .toList(),
                fitted.stream()
                        .filter(target -> counts.test(target.variant().name()))
                        .map(target -> target.measured().orElseThrow())
                        .toList());
    }

    FitSummary summary() {
        ScenarioError error = error(Optional.empty());
        List<List<Double>> factor = LinearFit.factor(linear.covariance(error.near()));
        boolean[] determined = linear.determined(error.near());
        return new FitSummary(
                IntStream.range(0, x.length)
                        .mapToObj(n -> new FitSummary.Unknown(parameters.get(n), x[n], determined[n], factor.get(n)))
                        .toList(),
                error,
                traits);
    }

    /**
     * What the other runs predict for a run that took so many seconds. Empty if it was not fitted, or was the only one.
     */
    Optional<Calibration.Forecast> forecast(String name, double measured) {
        return Optional.ofNullable(leftOut.get(name)).map(run -> {
            double seconds = measured / Math.exp(run.miss());
            return new Calibration.Forecast(
                    seconds, Interval.around(seconds, Math.sqrt(run.variance(error(Optional.of(name))))));
        });
    }
}
