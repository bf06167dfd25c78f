package org.ballastsim.cli.internal.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.base.ScenarioCommand;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.cli.internal.output.OutputFile;
import org.ballastsim.formats.internal.profile.ExtraP;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.report.internal.format.Format;
import org.ballastsim.report.internal.page.ScalingPage;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.validation.internal.scale.Scaling;
import org.ballastsim.validation.internal.scale.ScalingStudy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ballast scale}. */
@Command(
        name = "scale",
        description = "Find how far a scenario, or a set of measured runs, scales, and which phase breaks first.")
final class ScaleCommand extends ScenarioCommand {
    @Parameters(
            index = "1..*",
            paramLabel = "PROFILE",
            description = "In place of a scenario: profiles at several numbers of ranks, or one Extra-P file.")
    private List<Path> more = new ArrayList<>();

    @Option(names = "--variant", paramLabel = "NAME", description = "The variant to scale; by default the first.")
    private @Nullable String variant;

    @Option(
            names = "--ranks",
            paramLabel = "N",
            split = ",",
            description = "The numbers of ranks; by default six powers of two.")
    private List<Integer> ranks = new ArrayList<>();

    @Option(
            names = "--target",
            paramLabel = "N",
            description = "Rank the phases at so many ranks; by default four times the most.")
    private @Nullable Integer target;

    @Option(names = "--all", description = "List every law.")
    private boolean all;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or csv.")
    private Format format = Format.TEXT;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page with plots.")
    private @Nullable Path html;

    @Override
    protected int run() {
        if (Stream.concat(ranks.stream(), Stream.ofNullable(target)).anyMatch(count -> count < 1)) {
            throw new BadInputException("--ranks and --target take numbers from 1 up");
        }
        OptionalDouble goal =
                Stream.ofNullable(target).mapToDouble(count -> count).findFirst();
        Optional<Path> first = fileOrExample(name());
        List<Path> files = Stream.concat(first.stream(), more.stream()).toList();
        if (first.isEmpty() && !more.isEmpty()) {
            throw new BadInputException("give a scenario or some profiles, and not both");
        }
        boolean measured = first.isPresent() && (!more.isEmpty() || ExtraP.isOne(InputFile.of(first.get())));
        Stream.of("--ranks", "--variant", "--set", "--engine")
                .forEach(option -> warnOfUnused(option, measured, "these are measured runs, and not a scenario"));
        warnUnlessText("--all", format);
        Scaling scaling = measured
                ? OutputFile.writeAfter(
                        html,
                        files,
                        () -> ScalingStudy.read(
                                files.stream().map(InputFile::of).toList(), goal, monitor()::warning),
                        (result, out) -> ScalingPage.of(result).write(out))
                : withPage(html, () -> ScalingStudy.simulate(runner(), variant(variant), ranks, goal), ScalingPage::of);
        format.print(scaling, all, out());
        return ExitStatus.OK;
    }
}
