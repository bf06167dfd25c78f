package org.ballastsim.validation.internal.fit;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.internal.document.ScenarioWriter;
import org.ballastsim.scenarios.internal.spec.DoubtfulGains;
import org.ballastsim.scenarios.internal.spec.ScenarioSpec;
import org.ballastsim.simulator.input.Setting;

/**
 * A scenario fitted to its measurements, with a verdict on each variant that ran and the fitted values as a scenario
 * writes them. Times are seconds, and intervals have 95%.
 */
public record Calibration(
        Comparison comparison, List<Estimate> parameters, Map<String, Verdict> variants, Map<String, String> values) {
    /** A fitted parameter. It is determined if the data fix it by itself, and tell it from no cost at all. */
    public record Estimate(FittedParameter unknown, double value, double low, double high, boolean determined) {}

    /** One measurement beside its prediction. The first of a variant's is its total. */
    public record Residual(String timer, String stat, double measured, double predicted) {}

    /**
     * What the fit says of one variant.
     *
     * @param margin its speedup may be this many times greater or smaller
     * @param restsOn the parameters that are not determined, and that its speedup depends on
     * @param residuals none if it was not measured
     * @param scale how many times as long as the scenario's the measured run was
     * @param holdout whether it was left out of the fit
     */
    public record Verdict(
            double margin, List<String> restsOn, List<Residual> residuals, double scale, boolean holdout) {}

    /** Writes the scenario with the fitted values, so that it runs from the folder in which it is put. */
    public void writeScenario(ScenarioSpec scenario, Path folder, PrintWriter out) {
        out.println("# Written by ballast calibrate.");
        Setting fitted = scenario.document().require("parameters");
        List<Setting> open = new ArrayList<>(scenario.document()
                .find(DoubtfulGains.NOT_DETERMINED)
                .map(Setting::oneOrMore)
                .orElse(List.of()));
        for (Estimate estimate : parameters) {
            String name = estimate.unknown().name();
            fitted = fitted.with(name, Objects.requireNonNull(values.get(name)));
            open.removeIf(other -> other.text().equals(name));
            if (!estimate.determined()) {
                out.println("# The measurements do not determine " + name + ".");
                open.add(Setting.ofText(fitted.place(), name));
            }
        }
        Setting document = scenario.document().with("parameters", fitted).without(DoubtfulGains.NOT_DETERMINED);
        ScenarioWriter.write(
                open.isEmpty()
                        ? document
                        : document.with(DoubtfulGains.NOT_DETERMINED, Setting.ofList(fitted.place(), open)),
                folder,
                out);
    }

    public Verdict verdict(Prediction variant) {
        return Objects.requireNonNull(variants.get(variant.name()));
    }
}
