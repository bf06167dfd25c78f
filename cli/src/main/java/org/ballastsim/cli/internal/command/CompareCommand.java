package org.ballastsim.cli.internal.command;

import org.ballastsim.cli.internal.base.ScenarioCommand;
import org.ballastsim.cli.internal.option.ReportOptions;
import org.ballastsim.report.internal.page.ComparisonPage;
import org.ballastsim.report.internal.page.RunDetails;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Study;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ballast compare}. */
@Command(name = "compare", description = "Predict how fast each variant of a scenario runs.")
final class CompareCommand extends ScenarioCommand {
    @Mixin
    private ReportOptions report = new ReportOptions();

    @Option(names = "--changes", description = "Show each changed script before and after, and what that requires.")
    private boolean showChanges;

    @Override
    protected int run() {
        warnUnlessText("--changes", report.format);
        warnOfUnused(
                "--changes",
                runner().scenario().variants().stream()
                        .allMatch(variant -> variant.changes().isEmpty()),
                "no variant has changes");
        var details = new RunDetails(runner().scenario().variants().size());
        Comparison comparison = withPage(
                report.html,
                () -> report.html == null ? Study.compareAll(runner()) : Study.compareAll(runner(), details::add),
                result -> ComparisonPage.of(result, details));
        report.format.print(comparison, report.perRank, showChanges, out());
        return status(comparison);
    }
}
