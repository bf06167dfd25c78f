package org.ballastsim.cli.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ballastsim.partitioners.internal.ModelForm;
import org.ballastsim.report.internal.Format;
import org.ballastsim.report.internal.page.Html;
import org.ballastsim.scenarios.internal.Cut;
import org.ballastsim.scenarios.internal.Plan;
import org.ballastsim.scenarios.internal.quality.Survey;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ballast partition}. */
@Command(name = "partition", description = "Say how good a partition is, or write it in the form that a model reads.")
final class PartitionCommand extends Subcommand {
    /** Other names that users have for the forms. */
    static final Map<String, String> ALIASES =
            Map.of("mpas", "ranks", "graph", "metis", "domain_nml", "cice", "fms", "mask_table", "mom", "mask_table");

    @Mixin
    private ScenarioOptions scenario = new ScenarioOptions();

    @Option(
            names = "--variant",
            paramLabel = "NAME",
            description = "The variant; by default all, or with --as the first.")
    private @Nullable String variant;

    @Option(
            names = "--as",
            paramLabel = "FORM",
            description = "ranks (also for MPAS), metis (the graph), cice, mask_table or nemo.")
    private @Nullable ModelForm form;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where --as writes; by default standard output.")
    private @Nullable Path output;

    @Mixin
    private ReportOptions report = new ReportOptions();

    @Override
    public Integer call() {
        if (form == null && output != null) {
            throw new BadInputException(
                    "-o goes with --as, which names the form: ranks, metis, cice, mask_table or nemo");
        }
        try (var monitor = new ConsoleMonitor(err())) {
            Plan plan = scenario.study(monitor).internal().plan();
            Optional<String> only = Optional.ofNullable(
                    form == null ? variant : plan.variant(variant).name());
            Survey survey = OutputFile.withPage(
                    report.html,
                    plan,
                    () -> form == null ? Survey.of(plan, only) : write(form, plan, only),
                    Html::partitions);
            monitor.clear();
            if (form == null || (output != null && report.format != Format.TEXT)) {
                report.format.print(survey, report.perRank, out());
            }
            survey.failures()
                    .forEach((name, failure) -> Main.complain(
                            err(), "variant " + Wording.quote(name) + ": " + failure.getMessage(), Main.FAILED));
            return survey.failures().values().stream()
                    .mapToInt(failure -> failure instanceof BadInputException ? Main.BAD_INPUT : Main.FAILED)
                    .min()
                    .orElse(Main.OK);
        }
    }

    /** What else has to be set goes to standard output, unless the form or a report for programs does. */
    private Survey write(ModelForm chosen, Plan plan, Optional<String> only) {
        try (OutputFile file = output == null ? null : new OutputFile(output, false, plan.inputs())) {
            Survey survey = Survey.of(plan, only);
            Cut cut = survey.variants().get(0).cut();
            List<String> notes =
                    write(file, to -> plan.guarded(() -> chosen.write(cut.partition(), cut.request(), to)));
            notes.forEach((file != null && report.format == Format.TEXT ? out() : err())::println);
            return survey;
        }
    }
}
