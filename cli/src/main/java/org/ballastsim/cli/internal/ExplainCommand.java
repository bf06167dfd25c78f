package org.ballastsim.cli.internal;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.ballastsim.report.internal.Section;
import org.ballastsim.report.internal.page.Page;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.Study;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ballast explain}. */
@Command(name = "explain", description = "Say who waits, for whom, and because of what.")
final class ExplainCommand extends Subcommand {
    @Mixin
    private ScenarioOptions scenario = new ScenarioOptions();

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
    public Integer call() {
        Explanation explanation;
        try (var monitor = new ConsoleMonitor(err())) {
            Study study = scenario.study(monitor);
            explanation = report.html == null ? explain(study) : explainWithPage(study, report.html);
        }
        report.format.print(explanation, sections, report.perRank, out());
        return Main.OK;
    }

    private Explanation explain(Study study) {
        return variant == null ? study.explain() : study.explain(variant);
    }

    private Explanation explainWithPage(Study study, Path html) {
        return OutputFile.withPage(html, study.internal().plan(), () -> explain(study), (explanation, out) -> {
            var page = new Page(1);
            page.add(explanation);
            page.write(explanation.alone(), out);
        });
    }
}
