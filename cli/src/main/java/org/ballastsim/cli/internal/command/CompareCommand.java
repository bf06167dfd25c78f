package org.ballastsim.cli.internal.command;

import org.ballastsim.cli.internal.option.ReportOptions;
import org.ballastsim.cli.internal.option.ScenarioOptions;
import org.ballastsim.cli.internal.output.ConsoleMonitor;
import org.ballastsim.cli.internal.output.OutputFile;
import org.ballastsim.report.internal.page.Page;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ballast compare}. */
@Command(name = "compare", description = "Predict how fast each variant of a scenario runs.")
public final class CompareCommand extends Subcommand {
    @Mixin
    private ScenarioOptions scenario = new ScenarioOptions();

    @Mixin
    private ReportOptions report = new ReportOptions();

    @Option(names = "--changes", description = "Show each changed script before and after, and what that requires.")
    private boolean showChanges;

    @Override
    public Integer call() {
        Comparison comparison;
        try (var monitor = new ConsoleMonitor(err())) {
            StudyRunner runner = scenario.read(monitor);
            var page = new Page(runner.scenario().variants().size());
            comparison = OutputFile.withPage(
                    report.html,
                    runner,
                    () -> report.html == null ? Study.compareAll(runner) : Study.compareAll(runner, page::add),
                    page::write);
        }
        report.format.print(comparison, report.perRank, showChanges, out());
        return status(comparison);
    }
}
