package org.ballastsim.cli.internal.command;

import java.nio.file.Path;
import org.ballastsim.cli.internal.option.ScenarioOptions;
import org.ballastsim.cli.internal.output.ConsoleMonitor;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.cli.internal.output.OutputFile;
import org.ballastsim.report.internal.export.ExportForm;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ballast export}. */
@Command(name = "export", description = "Write the timeline, the schedule or the rank graph for other tools.")
public final class ExportCommand extends Subcommand {
    @Mixin
    private ScenarioOptions scenario = new ScenarioOptions();

    @Option(names = "--variant", paramLabel = "NAME", description = "The variant to export; by default the first.")
    private @Nullable String variant;

    @Option(
            names = "--as",
            paramLabel = "FORM",
            required = true,
            description = "trace (for Perfetto), goal (for LogGOPSim), smpi (for SimGrid), dot or graphml.")
    private ExportForm form = ExportForm.TRACE;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PATH",
            description = "The file to write, or for smpi a new folder; by default standard output.")
    private @Nullable Path output;

    @Override
    public Integer call() {
        if (form == ExportForm.SMPI && output == null) {
            throw new BadInputException("--as smpi writes a file for each rank; name a new folder with -o");
        }
        try (var monitor = new ConsoleMonitor(err())) {
            StudyRunner runner = scenario.read(monitor);
            return runner.guarded(() -> {
                export(runner, runner.scenario().variant(variant));
                return ExitStatus.OK;
            });
        }
    }

    private void export(StudyRunner runner, VariantSpec chosen) {
        if (output == null) {
            form.write(runner, runner.builder().prepare(chosen), out());
            return;
        }
        try (var file = new OutputFile(
                output, form == ExportForm.SMPI, runner.scenario().inputs())) {
            PreparedRun prepared = runner.builder().prepare(chosen);
            if (form == ExportForm.SMPI) {
                ExportForm.writeSmpi(runner, prepared, file::write);
            } else {
                file.write(out -> form.write(runner, prepared, out));
            }
            file.commit();
        }
    }
}
