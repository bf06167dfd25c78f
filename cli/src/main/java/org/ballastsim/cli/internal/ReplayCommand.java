package org.ballastsim.cli.internal;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.ballastsim.mpi.internal.rank.Manner;
import org.ballastsim.report.internal.Format;
import org.ballastsim.report.internal.Section;
import org.ballastsim.report.internal.page.Page;
import org.ballastsim.scenarios.Study;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.validation.internal.Replay;
import org.ballastsim.validation.internal.Replayer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ballast replay}. */
@Command(
        name = "replay",
        description = "Run a scenario over real MPI with dummy work, and compare with the prediction.")
final class ReplayCommand extends Subcommand {
    /** How ranks pass the time of their work. */
    enum Work {
        SPIN,
        SLEEP
    }

    @Mixin
    private ScenarioOptions scenario = new ScenarioOptions();

    @Mixin
    private MpiOptions mpi = new MpiOptions();

    @Option(names = "--variant", paramLabel = "NAME", description = "The variant to replay; by default all.")
    private @Nullable String variant;

    @Option(
            names = "--work",
            paramLabel = "WORK",
            description = "spin (the default), or sleep for more ranks than cores.")
    private Work work = Work.SPIN;

    @Option(
            names = "--show",
            paramLabel = "SECTION",
            split = ",",
            description = "More text on the measured run, as in explain.")
    private Set<Section> sections = new HashSet<>();

    @Option(names = "--probe", description = "Measure the links in the same job, and predict with those.")
    private boolean probe;

    @Option(names = "--no-warm-up", description = "Leave the warm-up out, so that a profiler does not count it.")
    private boolean cold;

    @Mixin
    private ReportOptions report = new ReportOptions();

    @Override
    public Integer call() {
        try (var monitor = new ConsoleMonitor(err())) {
            return mpi.with(main(), monitor, err(), ensemble -> {
                if (probe && work == Work.SLEEP) {
                    throw new BadInputException(
                            "--probe needs a core for each rank, so it cannot go with --work sleep");
                }
                // The probe replaces the links, so the scenario needs none of its own.
                Study study = scenario.study(
                        monitor,
                        written -> probe
                                ? written.with("machine.network", "{latency: 0, bandwidth: unlimited}")
                                : written);
                Replay replay = OutputFile.withPage(
                        report.html,
                        study.internal().plan(),
                        () -> new Replayer(ensemble, new Manner(work == Work.SLEEP, mpi.repeats(), !cold), probe)
                                .replay(study, Optional.ofNullable(variant)),
                        Page::write);
                if (work == Work.SPIN
                        && replay.variants().stream()
                                .flatMap(run -> run.doubts().stream())
                                .anyMatch(doubt -> doubt.contains("oversubscribed"))) {
                    monitor.warning("there are more ranks than cores; use fewer, or --work sleep");
                }
                replay.variants().stream()
                        .filter(run ->
                                report.format != Format.TEXT && !run.doubts().isEmpty())
                        .forEach(run -> monitor.warning(
                                Wording.quote(run.explanation().prediction().name()) + " is inconclusive: "
                                        + String.join("; ", run.doubts())));
                monitor.clear();
                report.format.print(replay, sections, report.perRank, out());
                return status(replay.measured());
            });
        }
    }
}
