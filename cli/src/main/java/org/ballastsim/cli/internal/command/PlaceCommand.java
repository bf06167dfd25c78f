package org.ballastsim.cli.internal.command;

import java.nio.file.Path;
import org.ballastsim.cli.internal.option.ScenarioOptions;
import org.ballastsim.cli.internal.output.ConsoleMonitor;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.cli.internal.output.OutputFile;
import org.ballastsim.partitioners.internal.placement.Placements;
import org.ballastsim.report.internal.format.Format;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.internal.alternatives.PlacementStudy;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.simulator.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ballast place}. */
@Command(name = "place", description = "Compare ways of placing ranks on nodes, or write one for a launcher.")
public final class PlaceCommand extends Subcommand {
    @Mixin
    private ScenarioOptions scenario = new ScenarioOptions();

    @Option(names = "--variant", paramLabel = "NAME", description = "The variant; by default the first.")
    private @Nullable String variant;

    @Option(
            names = "--as",
            paramLabel = "FORM",
            description = "rank_order (MPICH_RANK_ORDER) or rankfile (Open MPI): the variant's placement,"
                    + " or else the optimised one.")
    private Placements.@Nullable Launcher form;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where --as writes; by default standard output.")
    private @Nullable Path output;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or csv.")
    private Format format = Format.TEXT;

    @Override
    public Integer call() {
        if (form == null && output != null) {
            throw new BadInputException("-o goes with --as, which names the form: rank_order or rankfile");
        }
        try (var monitor = new ConsoleMonitor(err())) {
            StudyRunner runner = scenario.read(monitor);
            var study = new PlacementStudy(runner, runner.scenario().variant(variant));
            Placements.Launcher launcher = form;
            if (launcher != null) {
                try (OutputFile file = output == null
                        ? null
                        : new OutputFile(output, false, runner.scenario().inputs())) {
                    write(file, to -> study.write(launcher, to)).forEach((file == null ? err() : out())::println);
                }
                return ExitStatus.OK;
            }
            Comparison comparison = study.compare();
            monitor.clear();
            format.print(comparison, false, false, out());
            return status(comparison);
        }
    }
}
