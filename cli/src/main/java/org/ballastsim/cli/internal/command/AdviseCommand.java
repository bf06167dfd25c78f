package org.ballastsim.cli.internal.command;

import java.nio.file.Path;
import org.ballastsim.cli.internal.base.ScenarioCommand;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.report.internal.format.Format;
import org.ballastsim.report.internal.page.AdvicePage;
import org.ballastsim.scenarios.internal.advice.Advice;
import org.ballastsim.scenarios.internal.advice.Advisor;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ballast advise}. */
@Command(name = "advise", description = "Find which changes to the communication are worth making.")
final class AdviseCommand extends ScenarioCommand {
    @Option(names = "--variant", paramLabel = "NAME", description = "The variant to improve; by default the first.")
    private @Nullable String variant;

    @Option(names = "--all", description = "List every candidate, and the script before and after.")
    private boolean all;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or csv.")
    private Format format = Format.TEXT;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page.")
    private @Nullable Path html;

    @Override
    protected int run() {
        warnUnlessText("--all", format);
        Advice advice = withPage(html, () -> Advisor.advise(runner(), variant(variant)), AdvicePage::of);
        format.print(advice, all, out());
        return ExitStatus.OK;
    }
}
