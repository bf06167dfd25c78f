package org.ballastsim.validation.internal.fit;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.internal.document.ScenarioWriter;
import org.ballastsim.scenarios.internal.range.FitRange;
import org.ballastsim.scenarios.internal.range.FitSummary;
import org.ballastsim.scenarios.internal.range.FittedParameter;
import org.ballastsim.scenarios.internal.range.Interval;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;

/**
 * A scenario fitted to its measurements, with a verdict on each variant that ran. The comparison has their ranges.
 * Times are seconds, and intervals have 95%.
 *
 * @param fitted runs the scenario with the fitted values
 */
public record Calibration(
        StudyRunner fitted, Comparison comparison, List<Estimate> parameters, Map<String, Verdict> variants) {
    /** A fitted parameter. It is determined if the data fix it by itself, and tell it from no cost at all. */
    public record Estimate(FittedParameter unknown, double value, double low, double high, boolean determined) {}

    /** One measurement beside its prediction. The first of a variant's is its total. */
    public record Residual(String timer, String stat, double measured, double predicted) {}

    /**
     * What the fit says of one variant.
     *
     * @param fromOthers its time as the other fitted runs predict it, for the scenario's steps
     * @param residuals none if it was not measured
     * @param scale how many times as long as the scenario's the measured run was
     * @param holdout whether it was left out of the fit
     */
    public record Verdict(Optional<Forecast> fromOthers, List<Residual> residuals, double scale, boolean holdout) {
        /** The measured seconds, for the scenario's steps. */
        public OptionalDouble measured() {
            return residuals.stream()
                    .mapToDouble(total -> total.measured / scale)
                    .findFirst();
        }
    }

    /** A time that was predicted with no knowledge of its run. */
    public record Forecast(double time, Interval range) {}

    /** Writes the scenario with the fitted values, so that it runs from the folder in which it is put. */
    public void writeScenario(Path folder, PrintWriter out) {
        out.println("# Written by ballast calibrate. The key " + FitSummary.KEY + " gives every study its ranges.");
        parameters.stream()
                .filter(estimate -> !estimate.determined())
                .forEach(estimate -> out.println("# The measurements do not determine "
                        + estimate.unknown().name() + "."));
        ScenarioWriter.write(fitted.scenario().document(), folder, out);
    }

    public FitRange range(Prediction variant) {
        return comparison.internal(variant).orElseThrow();
    }

    public Verdict verdict(Prediction variant) {
        return Objects.requireNonNull(variants.get(variant.name()));
    }
}
