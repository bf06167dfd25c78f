package org.ballastsim.cli.internal.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ballastsim.cli.internal.base.ScenarioCommand;
import org.ballastsim.report.internal.format.Format;
import org.ballastsim.report.internal.page.ComparisonPage;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.internal.alternatives.RebalanceStudy;
import org.ballastsim.simulator.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ballast rebalance}. */
@Command(name = "rebalance", description = "Say whether rebalancing during the run pays, and at which interval.")
final class RebalanceCommand extends ScenarioCommand {
    @Option(
            names = "--variant",
            paramLabel = "NAME",
            description = "The variant; by default the first that is rebalanced.")
    private @Nullable String variant;

    @Option(
            names = "--every",
            paramLabel = "N",
            split = ",",
            description = "The intervals to try; by default 1, 2, 3, 4, 6, 8 and so on.")
    private List<Integer> intervals = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or csv.")
    private Format format = Format.TEXT;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page.")
    private @Nullable Path html;

    @Override
    protected int run() {
        if (intervals.stream().anyMatch(every -> every < 1)) {
            throw new BadInputException("--every: an interval is at least 1 step");
        }
        Comparison comparison =
                withPage(html, () -> RebalanceStudy.compare(runner(), variant, intervals), ComparisonPage::ofIntervals);
        format.printIntervals(comparison, out());
        return status(comparison);
    }
}
