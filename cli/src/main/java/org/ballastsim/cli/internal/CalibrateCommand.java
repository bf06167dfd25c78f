package org.ballastsim.cli.internal;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Objects;
import org.ballastsim.report.internal.Format;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.Plan;
import org.ballastsim.scenarios.internal.document.Export;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.validation.internal.fit.Calibration;
import org.ballastsim.validation.internal.fit.Calibrator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ballast calibrate}. */
@Command(
        name = "calibrate",
        description = "Fit parameters to measured runs, and say how far the predictions can be trusted.")
final class CalibrateCommand extends Subcommand {
    @Mixin
    private ScenarioOptions scenario = new ScenarioOptions();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Also write the scenario with the fitted values.")
    private @Nullable Path output;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or csv.")
    private Format format = Format.TEXT;

    @Option(names = "--per-rank", description = "In JSON, give each rank's times too.")
    private boolean perRank;

    @Override
    public Integer call() {
        Calibration fit;
        try (var monitor = new ConsoleMonitor(err())) {
            Study study = scenario.study(monitor);
            Plan plan = study.internal().plan();
            fit = OutputFile.withPage(
                    output,
                    plan,
                    () -> Calibrator.calibrate(study),
                    (result, out) -> write(result, plan.document(), out));
        }
        format.print(fit, perRank, out());
        return status(fit.comparison());
    }

    private void write(Calibration fit, Setting document, PrintWriter out) {
        out.println("# Written by ballast calibrate.");
        Setting parameters = document.require("parameters");
        for (Calibration.Estimate estimate : fit.parameters()) {
            String name = estimate.unknown().name();
            parameters =
                    parameters.with(name, Objects.requireNonNull(fit.values().get(name)));
            if (!estimate.determined()) {
                out.println("# The measurements do not determine " + name + ".");
            }
        }
        Export.write(
                document.with("parameters", parameters),
                Objects.requireNonNull(output).toAbsolutePath().resolveSibling(""),
                out);
    }
}
