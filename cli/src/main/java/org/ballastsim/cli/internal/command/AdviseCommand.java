package org.ballastsim.cli.internal.command;

import java.nio.file.Path;
import org.ballastsim.cli.internal.option.ScenarioOptions;
import org.ballastsim.cli.internal.output.ConsoleMonitor;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.cli.internal.output.OutputFile;
import org.ballastsim.report.internal.format.Format;
import org.ballastsim.report.internal.page.Html;
import org.ballastsim.scenarios.internal.advice.Advice;
import org.ballastsim.scenarios.internal.advice.Advisor;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ballast advise}. */
@Command(name = "advise", description = "Find which changes to the communication are worth making.")
public final class AdviseCommand extends Subcommand {
    @Mixin
    private ScenarioOptions scenario = new ScenarioOptions();

    @Option(names = "--variant", paramLabel = "NAME", description = "The variant to improve; by default the first.")
    private @Nullable String variant;

    @Option(names = "--all", description = "List every candidate, and the script before and after.")
    private boolean all;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or csv.")
    private Format format = Format.TEXT;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page.")
    private @Nullable Path html;

    @Override
    public Integer call() {
        Advice advice;
        try (var monitor = new ConsoleMonitor(err())) {
            StudyRunner runner = scenario.read(monitor);

            advice = OutputFile.withPage(
                    html, runner, () -> Advisor.advise(runner, runner.scenario().variant(variant)), Html::advice);
        }
        format.print(advice, all, out());
        return ExitStatus.OK;
    }
}
