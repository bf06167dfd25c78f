package org.ballastsim.cli.internal;

import java.nio.file.Path;
import org.ballastsim.partitioners.internal.placement.Placements;
import org.ballastsim.report.internal.Format;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.Alternatives;
import org.ballastsim.scenarios.internal.Plan;
import org.ballastsim.scenarios.internal.Setup;
import org.ballastsim.scenarios.internal.Variant;
import org.ballastsim.simulator.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ballast place}. */
@Command(name = "place", description = "Compare ways of placing ranks on nodes, or write one for a launcher.")
final class PlaceCommand extends Subcommand {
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
            Study study = scenario.study(monitor);
            Plan plan = study.internal().plan();
            Variant chosen = plan.variant(variant);
            if (plan.ranksPerNode(chosen) == 1) {
                monitor.warning("each rank has a node to itself; give machine.ranks_per_node");
            }
            if (form != null) {
                write(form, plan, chosen);
                return Main.OK;
            }
            Comparison comparison = Alternatives.placements(study, plan, chosen, plan.guarded(() -> plan.cut(chosen)));
            monitor.clear();
            format.print(comparison, false, false, out());
            return status(comparison);
        }
    }

    private void write(Placements.Launcher launcher, Plan plan, Variant chosen) {
        try (OutputFile file = output == null ? null : new OutputFile(output, false, plan.inputs())) {
            Setup setup = plan.guarded(() -> plan.prepare(chosen.with(
                    chosen.name(), "placement", chosen.settings().getOr("placement", Placements.OPTIMISED))));
            write(
                            file,
                            to -> launcher.write(
                                    setup.machine().placement(),
                                    setup.schedule().ranks(),
                                    to))
                    .forEach((file == null ? err() : out())::println);
        }
    }
}
