package org.ballastsim.cli.internal.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.base.ScenarioCommand;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.partitioners.internal.placement.Placements;
import org.ballastsim.report.internal.comparison.PlacementReport;
import org.ballastsim.report.internal.format.Format;
import org.ballastsim.report.internal.page.ComparisonPage;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.internal.alternatives.PlacementStudy;
import org.ballastsim.simulator.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ballast place}. */
@Command(name = "place", description = "Compare ways of placing ranks on nodes, or write one for a launcher.")
final class PlaceCommand extends ScenarioCommand {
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

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page.")
    private @Nullable Path html;

    @Override
    protected int run() {
        Placements.Launcher launcher = form;
        if (launcher == null && output != null) {
            throw new BadInputException("-o goes with --as, which names the form: rank_order or rankfile");
        }
        Stream.of("--format", "--html")
                .forEach(option ->
                        warnOfUnused(option, launcher != null, "--as writes a file in the launcher's own form"));
        var study = new PlacementStudy(runner(), variant(variant));
        if (launcher != null) {
            List<String> notes = new ArrayList<>();
            writeOrPrint(
                    output,
                    inputs(Stream.empty()),
                    study::chosen,
                    (run, out) -> notes.addAll(launcher.write(
                            run.machine().placement(),
                            run.schedule().ranks(),
                            run.partitioned()
                                    .scope()
                                    .count(run.partitioned().variant().layout().threads(), 1),
                            output,
                            out)));
            notes.forEach((output == null ? err() : out())::println);
            return ExitStatus.OK;
        }
        Comparison comparison =
                withPage(html, study::compare, result -> ComparisonPage.of(new PlacementReport(result, study.today())));
        format.printPlacements(comparison, study.today(), out());
        return status(comparison);
    }
}
