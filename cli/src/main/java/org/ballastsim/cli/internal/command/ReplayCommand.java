package org.ballastsim.cli.internal.command;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.ballastsim.cli.internal.base.ScenarioCommand;
import org.ballastsim.cli.internal.option.MpiOptions;
import org.ballastsim.cli.internal.option.MpiOptions.Work;
import org.ballastsim.cli.internal.option.ReportOptions;
import org.ballastsim.mpi.internal.job.MpiJob;
import org.ballastsim.mpi.internal.rank.ReplayOptions;
import org.ballastsim.report.internal.explanation.Section;
import org.ballastsim.report.internal.format.Format;
import org.ballastsim.report.internal.page.ComparisonPage;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.validation.internal.replay.Replay;
import org.ballastsim.validation.internal.replay.Replayer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ballast replay}. */
@Command(
        name = "replay",
        description = "Run a scenario over real MPI with dummy work, and compare with the prediction.")
final class ReplayCommand extends ScenarioCommand {
    /** The keys of a scenario that say how ranks are linked, in whose place a probe puts what it has measured. */
    private static final Pattern PROBED_KEYS = Pattern.compile(
            "(variants\\.[^.]+\\.)?(placement|machine\\.(network|node|injection|topology|ranks_per_node))(\\..*)?");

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

    /** The probe replaces the links, so the scenario needs none of its own. */
    @Override
    protected Scenario withOptions(Scenario written) {
        return probe ? written.with("machine.network", "{latency: 0, bandwidth: unlimited}") : written;
    }

    @Override
    protected int run() {
        return mpi.with(monitor(), err(), this::replay);
    }

    private int replay(MpiJob job) {
        if (probe && work == Work.SLEEP) {
            throw new BadInputException("--probe needs a core for each rank, so it cannot go with --work sleep");
        }
        warnOfIdleOptions();
        var replayer = new Replayer(job, new ReplayOptions(work == Work.SLEEP, mpi.repeats(), !cold), probe);
        Replay replay = withPage(
                report.html, () -> replayer.replay(runner(), Optional.ofNullable(variant)), ComparisonPage::of);
        replay.variants().stream()
                .filter(run -> report.format != Format.TEXT)
                .flatMap(run -> run.doubt().stream())
                .forEach(monitor()::warning);
        report.format.print(replay, sections, report.perRank, out());
        return status(replay.measured());
    }

    private void warnOfIdleOptions() {
        if (report.format != Format.TEXT) {
            mpi.warnIfGiven(monitor(), "since it adds only to --format text", "--show");
        }
        if (probe) {
            mpi.valuesOf("--set").stream()
                    .map(assignment -> assignment.split("=", 2)[0].strip())
                    .filter(PROBED_KEYS.asMatchPredicate())
                    .forEach(key -> monitor()
                            .warning("--set " + key + " has no effect on messages, since --probe predicts with the"
                                    + " links and the nodes that it finds"));
        }
    }
}
