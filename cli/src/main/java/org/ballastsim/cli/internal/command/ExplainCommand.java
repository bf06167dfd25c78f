package org.ballastsim.cli.internal.command;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.base.ScenarioCommand;
import org.ballastsim.cli.internal.option.ReportOptions;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.cli.internal.output.OutputFile;
import org.ballastsim.formats.internal.trace.Traces;
import org.ballastsim.report.internal.explanation.Section;
import org.ballastsim.report.internal.page.ComparisonPage;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.run.StudyLog;
import org.ballastsim.validation.internal.recorded.RecordedStudy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ballast explain}. */
@Command(
        name = "explain",
        description = "Say who waits, for whom, and because of what, in a scenario, a recording or an OTF2 trace.")
final class ExplainCommand extends ScenarioCommand {
    @Option(names = "--variant", paramLabel = "NAME", description = "The variant to explain; by default the first.")
    private @Nullable String variant;

    @Option(
            names = "--show",
            paramLabel = "SECTION",
            split = ",",
            description = "More text: causes, tree, kinds, imbalance, operations, ranks or all.")
    private Set<Section> sections = new HashSet<>();

    @Mixin
    private ReportOptions report = new ReportOptions();

    @Override
    protected int run() {
        warnUnlessText("--show", report.format);
        Optional<Path> recording = fileOrExample(name()).filter(Traces::isOne);
        Stream.of("--variant", "--set", "--engine")
                .forEach(option ->
                        warnOfUnused(option, recording.isPresent(), "this is a real run, and not a scenario"));
        Explanation explanation = recording
                .map(file -> OutputFile.writeAfter(
                        report.html,
                        List.of(file),
                        () -> RecordedStudy.explain(
                                Traces.read(file), new StudyLog(monitor()::warning, monitor()::progress)),
                        (result, out) -> ComparisonPage.ofRealRun(result).write(out)))
                .orElseGet(() -> withPage(report.html, () -> Study.explainOne(runner(), variant), ComparisonPage::of));
        report.format.print(explanation, sections, report.perRank, out());
        return ExitStatus.OK;
    }
}
