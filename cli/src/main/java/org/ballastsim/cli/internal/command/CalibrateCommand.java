package org.ballastsim.cli.internal.command;

import java.nio.file.Path;
import java.util.Objects;
import org.ballastsim.cli.internal.base.ScenarioCommand;
import org.ballastsim.report.internal.format.Format;
import org.ballastsim.report.internal.page.CalibrationPage;
import org.ballastsim.validation.internal.fit.Calibration;
import org.ballastsim.validation.internal.fit.Calibrator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ballast calibrate}. */
@Command(
        name = "calibrate",
        description = "Fit parameters to measured runs, and say how far the predictions can be trusted.")
final class CalibrateCommand extends ScenarioCommand {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Also write the scenario with the fitted values.")
    private @Nullable Path output;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or csv.")
    private Format format = Format.TEXT;

    @Option(names = "--per-rank", description = "In JSON, give each rank's times too.")
    private boolean perRank;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Also write a page that plots predicted against measured.")
    private @Nullable Path html;

    @Override
    protected int run() {
        warnOfUnused("--per-rank", format != Format.JSON, "only --format json has the ranks' times");
        Calibration fit = withPage(
                html,
                () -> writeAfter(
                        output,
                        () -> Calibrator.calibrate(runner()),
                        (result, out) -> result.writeScenario(
                                Objects.requireNonNull(output).toAbsolutePath().resolveSibling(""), out)),
                CalibrationPage::of);
        format.print(fit, perRank, out());
        return status(fit.comparison());
    }
}
