package org.ballastsim.cli.internal;

import org.ballastsim.report.internal.Format;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Failure;
import org.ballastsim.simulator.internal.Wording;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ballast compare}. */
@Command(name = "compare", description = "Predict how fast each variant of a scenario runs.")
final class CompareCommand extends Subcommand {
    @Mixin
    private ScenarioOptions scenario = new ScenarioOptions();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or csv.")
    private Format format = Format.TEXT;

    @Option(names = "--per-rank", description = "Give each rank's times too.")
    private boolean perRank;

    @Override
    public Integer call() {
        Comparison comparison;
        try (var monitor = new ConsoleMonitor(err())) {
            comparison = scenario.study(monitor).compare();
        }
        format.print(comparison, perRank, out());
        out().flush();
        for (Failure failure : comparison.failures()) {
            Main.complain(err(), "variant " + Wording.quote(failure.name()) + ": " + failure.reason(), Main.FAILED);
        }
        if (comparison.failures().isEmpty()) {
            return Main.OK;
        }
        return comparison.failures().stream().allMatch(Failure::isBadInput) ? Main.BAD_INPUT : Main.FAILED;
    }
}
