package org.ballastsim.cli.internal;

import java.nio.file.Path;
import org.ballastsim.report.internal.page.Page;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.Plan;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ballast compare}. */
@Command(name = "compare", description = "Predict how fast each variant of a scenario runs.")
final class CompareCommand extends Subcommand {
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
            Study study = scenario.study(monitor);
            comparison = report.html == null ? study.compare() : compareWithPage(study, report.html);
        }
        report.format.print(comparison, report.perRank, showChanges, out());
        return status(comparison);
    }

    private static Comparison compareWithPage(Study study, Path html) {
        Plan plan = study.internal().plan();
        var page = new Page(plan.variants().size());
        return OutputFile.withPage(html, plan, () -> study.compare(page::add), page::write);
    }
}
