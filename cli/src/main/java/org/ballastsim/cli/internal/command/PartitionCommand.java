package org.ballastsim.cli.internal.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.base.ScenarioCommand;
import org.ballastsim.cli.internal.option.FormNames;
import org.ballastsim.cli.internal.option.ReportOptions;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.partitioners.internal.form.PartitionForm;
import org.ballastsim.report.internal.format.Format;
import org.ballastsim.report.internal.page.PartitionPage;
import org.ballastsim.scenarios.internal.quality.PartitionSurvey;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ballast partition}. */
@Command(name = "partition", description = "Say how good a partition is, or write it in the form that a model reads.")
final class PartitionCommand extends ScenarioCommand {

    @Option(
            names = "--variant",
            paramLabel = "NAME",
            description = "The variant; by default all, or with --as the first.")
    private @Nullable String variant;

    @Option(
            names = "--as",
            paramLabel = "FORM",
            converter = FormNames.class,
            completionCandidates = FormNames.class,
            description = "One of ${COMPLETION-CANDIDATES}. MPAS reads ranks; metis is the graph.")
    private @Nullable PartitionForm form;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where --as writes; by default standard output.")
    private @Nullable Path output;

    @Mixin
    private ReportOptions report = new ReportOptions();

    @Override
    protected int run() {
        if (form == null && output != null) {
            throw new BadInputException("-o goes with --as, which names the form: " + Wording.list(FormNames.all()));
        }
        boolean reports = form == null || (output != null && report.format != Format.TEXT);
        warnOfUnused("--format", form != null && output == null, "--as writes to standard output; name a file with -o");
        warnOfUnused("--per-rank", !reports, "with --as there is no report, unless it has -o and --format json or csv");
        PartitionSurvey survey = withPage(
                report.html,
                () -> form == null ? PartitionSurvey.of(runner(), Optional.ofNullable(variant)) : write(form),
                PartitionPage::of);
        if (reports) {
            report.format.print(survey, report.perRank, out());
        }
        survey.failures()
                .forEach((name, failure) -> ExitStatus.complain(
                        err(), "variant " + Wording.quote(name) + ": " + failure.getMessage(), ExitStatus.FAILED));
        return survey.failures().values().stream()
                .mapToInt(failure -> failure instanceof BadInputException ? ExitStatus.BAD_INPUT : ExitStatus.FAILED)
                .min()
                .orElse(ExitStatus.OK);
    }

    /** Writes the partition. Notes go to standard output only with -o and text, and otherwise to standard error. */
    private PartitionSurvey write(PartitionForm chosen) {
        List<String> notes = new ArrayList<>();
        PartitionSurvey written = writeOrPrint(
                output,
                inputs(Stream.empty()),
                () -> PartitionSurvey.of(runner(), Optional.of(variant(variant).name())),
                (survey, out) -> notes.addAll(runner().guarded(
                                () -> survey.variants().get(0).partitioned().write(chosen, out))));
        notes.forEach((output != null && report.format == Format.TEXT ? out() : err())::println);
        return written;
    }
}
