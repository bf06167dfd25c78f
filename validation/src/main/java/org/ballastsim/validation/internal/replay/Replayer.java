package org.ballastsim.validation.internal.replay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.ballastsim.mpi.internal.job.MeasuredRuns;
import org.ballastsim.mpi.internal.job.MpiJob;
import org.ballastsim.mpi.internal.job.RankPrograms;
import org.ballastsim.mpi.internal.rank.ReplayOptions;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.simulation.Diagnosis;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.RunFailure;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.machine.Noise;
import org.ballastsim.validation.internal.probe.Disturbances;
import org.ballastsim.validation.internal.probe.Probe;
import org.jspecify.annotations.Nullable;

/**
 * Simulates each variant, replays it over real MPI, and analyses what was measured. Variants of equally many ranks
 * and threads share a job, so they wait in a queue once, and meet the same cores.
 */
public final class Replayer {
    /** A variant that is ready to be replayed. */
    private record Entry(PreparedRun prepared, RankPrograms programs, StudyRunner.Timed predicted) {}

    /** What a launcher is asked for. */
    private record JobSize(int ranks, int threads) {}

    /** A variant that has been replayed. */
    private record Result(
            PreparedRun prepared, MeasuredRuns measured, StudyRunner.Timed predicted, List<String> doubts) {}

    private final MpiJob job;
    private final ReplayOptions options;
    private final boolean probes;
    private final Map<String, Result> results = new HashMap<>();
    private final Map<String, RuntimeException> failures = new HashMap<>();
    private @Nullable RunFailure fault;

    /** If it {@code probes}, each job measures its own links, and the predictions are made with those. */
    public Replayer(MpiJob job, ReplayOptions options, boolean probes) {
        this.job = job;
        this.options = options;
        this.probes = probes;
    }

    /** Replays one variant, or all. After a job has failed, no other is started. */
    public Replay replay(StudyRunner runner, Optional<String> name) {
        Map<JobSize, List<Entry>> jobs = new LinkedHashMap<>();
        for (VariantSpec variant : runner.scenario().variants(name)) {
            try {
                Entry entry = runner.guarded(() -> prepare(runner, variant));
                jobs.computeIfAbsent(
                                new JobSize(
                                        entry.programs.ranks(),
                                        entry.prepared
                                                .partitioned()
                                                .scope()
                                                .count(variant.layout().threads(), 1)),
                                size -> new ArrayList<>())
                        .add(entry);
            } catch (BadInputException refusal) {
                failures.put(variant.name(), refusal);
            }
        }
        jobs.forEach((size, entries) -> {
            try {
                play(runner, size, entries);
            } catch (BadInputException | RunFailure failure) {
                fault = fault == null && failure instanceof RunFailure first ? first : fault;
                entries.forEach(entry -> failures.put(entry.prepared.name(), failure));
            }
        });
        if (fault != null && results.isEmpty()) {
            throw fault;
        }
        List<ReplayedVariant> replayed = new ArrayList<>();
        Comparison measured = Study.explainThese(
                runner,
                runner.scenario().variants(name),
                variant -> diagnose(runner, variant),
                explanation -> replayed.add(complete(explanation)));
        if (!options.sleeps()
                && results.values().stream()
                        .anyMatch(result -> result.measured.crowding().isPresent())) {
            runner.log().warning("there are more ranks than cores; use fewer, or --work sleep");
        }
        return new Replay(
                results.values().stream()
                        .map(result -> result.measured.library())
                        .findAny()
                        .orElse(""),
                measured,
                replayed);
    }

    private Entry prepare(StudyRunner runner, VariantSpec variant) {
        PreparedRun written = runner.builder().prepare(variant);
        if (!written.machine().noise().equals(Noise.NONE)) {
            runner.log().warning("a replay does not enact machine.noise, so its prediction is made without that too");
        }
        PreparedRun prepared = written.on(written.machine().withoutNoise());
        job.require(prepared.schedule().ranks());
        if (prepared.script().phases().stream()
                .flatMap(Phase::singles)
                .anyMatch(phase -> phase.options().find("algorithm").isPresent())) {
            runner.log()
                    .warning("a replay calls the library's own collectives, so algorithm changes only the prediction");
        }
        if (prepared.hasNonBlockingCollective()) {
            runner.log().warning("a replay makes a non-blocking collective a blocking one, where it is awaited");
        }
        return new Entry(
                prepared,
                new RankPrograms(prepared.schedule(), prepared.machine()),
                runner.time(prepared, runner.progress("simulating", prepared)));
    }

    private void play(StudyRunner runner, JobSize size, List<Entry> entries) {
        if (fault != null) {
            throw new RunFailure("it was not started, because the job before it failed");
        }
        int ranks = size.ranks;
        boolean probing = probes && ranks > 1;
        if (probes && !probing) {
            runner.log().warning("--probe has no link to measure in a job of 1 rank");
        }
        List<RankPrograms> programs =
                new ArrayList<>(entries.stream().map(Entry::programs).toList());
        double expected = entries.stream()
                .mapToDouble(entry -> entry.predicted.time().mean())
                .sum();
        if (probing) {
            programs.add(new RankPrograms(Probe.experiments(ranks), Machine.FREE));
            expected += Probe.SECONDS;
        }
        DoubleConsumer progress = done -> runner.log().progress("replaying on " + Wording.count(ranks, "rank"), done);
        List<MeasuredRuns> allMeasured =
                MeasuredRuns.make(programs, expected, job.withThreads(size.threads), options, progress);
        Optional<Probe> probe =
                probing ? Optional.of(Probe.of(allMeasured.get(entries.size()), ranks)) : Optional.empty();
        for (int n = 0; n < entries.size(); n++) {
            Entry entry = entries.get(n);
            PreparedRun prepared = probe.map(found -> entry.prepared.on(found.beneath(entry.prepared.machine())))
                    .orElse(entry.prepared);
            StudyRunner.Timed predicted =
                    probing ? runner.time(prepared, runner.progress("simulating", prepared)) : entry.predicted;
            if (isPlacedOtherwise(prepared.machine(), allMeasured.get(n).hosts())) {
                runner.log()
                        .warning("the ranks of " + Wording.quote(prepared.name()) + " did not share nodes as the"
                                + " prediction assumes; --launcher has to place them, as with srun --ntasks-per-node="
                                + prepared.machine().ranksPerNode());
            }
            List<String> doubts = new ArrayList<>(probe.map(Probe::doubts).orElse(List.of()));
            doubts.replaceAll(doubt -> "in the probe, " + doubt);
            results.put(prepared.name(), new Result(prepared, allMeasured.get(n), predicted, doubts));
        }
    }

    /**
     * Whether the ranks ran on other nodes than the machine has them on. A machine with a rank on each node is the
     * default, and may stand for a job on one node.
     */
    static boolean isPlacedOtherwise(Machine machine, List<String> hosts) {
        long nodes = hosts.stream().distinct().count();
        long pairs = IntStream.range(0, hosts.size())
                .mapToObj(rank -> Map.entry(hosts.get(rank), machine.nodeOf(rank)))
                .distinct()
                .count();
        return (nodes > 1 || machine.ranksPerNode() > 1)
                && (pairs != nodes || pairs != machine.placement().nodesFor(hosts.size()));
    }

    private Diagnosis diagnose(StudyRunner runner, VariantSpec variant) {
        Result result = results.get(variant.name());
        if (result == null) {
            throw Objects.requireNonNull(failures.get(variant.name()));
        }
        int run = result.measured.median();
        return runner.diagnose(
                result.prepared,
                timeline -> result.measured.play(run, timeline),
                () -> runner.freeTime(result.prepared, result.measured.asWorked(run), Machine.FREE));
    }

    private ReplayedVariant complete(Explanation explanation) {
        Result result =
                Objects.requireNonNull(results.get(explanation.prediction().name()));
        List<String> doubts = Disturbances.about(
                result.measured, options, explanation.prediction().transfer().mean());
        return new ReplayedVariant(
                explanation,
                result.measured.times(),
                result.predicted.time().mean(),
                result.predicted.timers(),
                result.measured.received(),
                doubts.isEmpty() ? result.doubts : doubts);
    }
}
