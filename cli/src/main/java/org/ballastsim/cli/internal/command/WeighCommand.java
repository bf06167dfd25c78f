package org.ballastsim.cli.internal.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.base.ScenarioCommand;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.cli.internal.output.OutputFile;
import org.ballastsim.report.internal.measurement.CellCostsReport;
import org.ballastsim.validation.internal.fit.CellCostStudy;
import org.ballastsim.validation.internal.fit.CellCosts;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ballast weigh}. */
@Command(
        name = "weigh",
        description = "Recover each cell's cost from each rank's measured time, as a field to balance.")
final class WeighCommand extends ScenarioCommand {
    @Option(names = "--variant", paramLabel = "NAME", description = "The variant that ran; by default the first.")
    private @Nullable String variant;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "A profile with each rank's times; by default the variant's measured file.")
    private @Nullable Path from;

    @Option(
            names = "--timer",
            paramLabel = "NAME",
            description = "A timer with no waiting in it; by default the time outside MPI.")
    private @Nullable String timer;

    @Option(
            names = "--on",
            paramLabel = "FIELD",
            description = "A field or expression that may explain the times, besides 1 and wet. May be repeated.")
    private List<String> fields = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            description = "The field to write, in microseconds a step.")
    private Path output = Path.of("");

    @Override
    protected int run() {
        CellCosts costs = OutputFile.writeAfter(
                output,
                inputs(Stream.ofNullable(from)),
                () -> CellCostStudy.weigh(runner(), variant(variant), from, timer, fields),
                CellCostsReport::field);
        CellCostsReport.text(costs, output, out());
        return ExitStatus.OK;
    }
}
