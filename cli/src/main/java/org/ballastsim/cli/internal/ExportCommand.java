package org.ballastsim.cli.internal;

import java.nio.file.Path;
import org.ballastsim.report.internal.export.Form;
import org.ballastsim.scenarios.internal.Setup;
import org.ballastsim.scenarios.internal.Variant;
import org.ballastsim.scenarios.internal.Workbench;
import org.ballastsim.simulator.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ballast export}. */
@Command(name = "export", description = "Write the timeline, the schedule or the rank graph for other tools.")
final class ExportCommand extends Subcommand {
    @Mixin
    private ScenarioOptions scenario = new ScenarioOptions();

    @Option(names = "--variant", paramLabel = "NAME", description = "The variant to export; by default the first.")
    private @Nullable String variant;

    @Option(
            names = "--as",
            paramLabel = "FORM",
            required = true,
            description = "trace (for Perfetto), goal (for LogGOPSim), smpi (for SimGrid), dot or graphml.")
    private Form form = Form.TRACE;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PATH",
            description = "The file to write, or for smpi a new folder; by default standard output.")
    private @Nullable Path output;

    @Override
    public Integer call() {
        if (form == Form.SMPI && output == null) {
            throw new BadInputException("--as smpi writes a file for each rank; name a new folder with -o");
        }
        try (var monitor = new ConsoleMonitor(err())) {
            Workbench bench = scenario.study(monitor).internal();
            return bench.plan().guarded(() -> {
                export(bench, bench.plan().variant(variant));
                return Main.OK;
            });
        }
    }

    private void export(Workbench bench, Variant chosen) {
        if (output == null) {
            form.write(bench, bench.plan().prepare(chosen), out());
            return;
        }
        try (var file = new OutputFile(output, form == Form.SMPI, bench.plan().inputs())) {
            Setup setup = bench.plan().prepare(chosen);
            if (form == Form.SMPI) {
                Form.writeSmpi(bench, setup, file::write);
            } else {
                file.write(out -> form.write(bench, setup, out));
            }
            file.commit();
        }
    }
}
