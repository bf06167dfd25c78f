package org.ballastsim.validation.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.ballastsim.mpi.internal.Casting;
import org.ballastsim.mpi.internal.Ensemble;
import org.ballastsim.mpi.internal.Recording;
import org.ballastsim.mpi.internal.rank.Manner;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.Diagnosis;
import org.ballastsim.scenarios.internal.Setup;
import org.ballastsim.scenarios.internal.Variant;
import org.ballastsim.scenarios.internal.Workbench;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.RunFailure;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.machine.Noise;
import org.jspecify.annotations.Nullable;

/**
 * Simulates each variant, replays it over real MPI, and analyses what was measured. Variants of equally many ranks
 * share a job, so they wait in a queue once, and meet the same cores.
 */
public final class Replayer {
    /** A variant that is ready to be played. */
    private record Entry(Setup setup, Casting casting, Workbench.Timed predicted) {}

    /** A variant that has been. */
    private record Result(Setup setup, Recording recording, Workbench.Timed predicted, List<String> doubts) {}

    private final Ensemble ensemble;
    private final Manner manner;
    private final boolean probes;
    private final Map<String, Result> results = new HashMap<>();
    private final Map<String, RuntimeException> failures = new HashMap<>();
    private @Nullable RunFailure fault;

    /** If it {@code probes}, each job measures its own links, and the predictions are made with those. */
    public Replayer(Ensemble ensemble, Manner manner, boolean probes) {
        this.ensemble = ensemble;
        this.manner = manner;
        this.probes = probes;
    }

    /** One variant, or all. After a job has failed, no other is started. */
    public Replay replay(Study study, Optional<String> name) {
        Workbench bench = study.internal();
        Map<Integer, List<Entry>> jobs = new LinkedHashMap<>();
        for (Variant variant : bench.plan().variants(name)) {
            try {
                Entry entry = bench.plan().guarded(() -> prepare(bench, variant));
                jobs.computeIfAbsent(entry.casting.ranks(), ranks -> new ArrayList<>())
                        .add(entry);
            } catch (BadInputException refusal) {
                failures.put(variant.name(), refusal);
            }
        }
        jobs.forEach((ranks, entries) -> {
            try {
                play(bench, ranks, entries);
            } catch (BadInputException | RunFailure failure) {
                fault = fault == null && failure instanceof RunFailure first ? first : fault;
                entries.forEach(entry -> failures.put(entry.setup.name(), failure));
            }
        });
        if (fault != null && results.isEmpty()) {
            throw fault;
        }
        List<Replayed> replayed = new ArrayList<>();
        Comparison measured = study.internal(
                name, variant -> diagnose(bench, variant), explanation -> replayed.add(complete(explanation)));
        return new Replay(
                results.values().stream()
                        .map(result -> result.recording.library())
                        .findAny()
                        .orElse(""),
                measured,
                replayed);
    }

    private Entry prepare(Workbench bench, Variant variant) {
        Setup written = bench.plan().prepare(variant);
        if (!written.machine().noise().equals(Noise.NONE)) {
            bench.monitor()
                    .warning("a replay does not enact machine.noise, so its prediction is made without that too");
        }
        Setup setup = written.quiet();
        ensemble.require(setup.schedule().ranks());
        if (setup.rewrite().namesAlgorithms()) {
            bench.monitor()
                    .warning("a replay calls the library's own collectives, so algorithm changes only the prediction");
        }
        return new Entry(
                setup,
                new Casting(setup.schedule(), setup.machine()),
                bench.time(setup, bench.progress("simulating", setup)));
    }

    private void play(Workbench bench, int ranks, List<Entry> entries) {
        if (fault != null) {
            throw new RunFailure("it was not started, because the job before it failed");
        }
        boolean probing = probes && ranks > 1;
        List<Recording> recordings = Recording.make(
                Stream.concat(
                                entries.stream().map(Entry::casting),
                                probing
                                        ? Stream.of(new Casting(Probe.experiments(ranks), Machine.FREE))
                                        : Stream.empty())
                        .toList(),
                entries.stream()
                                .mapToDouble(entry -> entry.predicted.time().mean())
                                .sum()
                        + (probing ? Probe.SECONDS : 0),
                ensemble,
                manner,
                done -> bench.monitor().progress("replaying on " + Wording.count(ranks, "rank"), done));
        Optional<Probe> probe =
                probing ? Optional.of(Probe.of(recordings.get(entries.size()), ranks)) : Optional.empty();
        for (int n = 0; n < entries.size(); n++) {
            Entry entry = entries.get(n);
            Setup setup = probe.map(found -> entry.setup.with(List.of(), found.beneath(entry.setup.machine())))
                    .orElse(entry.setup);
            results.put(
                    setup.name(),
                    new Result(
                            setup,
                            recordings.get(n),
                            probing ? bench.time(setup, bench.progress("simulating", setup)) : entry.predicted,
                            probe.stream()
                                    .flatMap(found -> found.doubts().stream())
                                    .map(doubt -> "in the probe, " + doubt)
                                    .toList()));
        }
    }

    private Diagnosis diagnose(Workbench bench, Variant variant) {
        Result result = results.get(variant.name());
        if (result == null) {
            throw Objects.requireNonNull(failures.get(variant.name()));
        }
        int run = result.recording.median();
        return bench.diagnose(
                result.setup,
                timeline -> result.recording.play(run, timeline),
                bench.freeTime(result.setup, result.recording.asWorked(run), Machine.FREE));
    }

    private Replayed complete(Explanation explanation) {
        Result result =
                Objects.requireNonNull(results.get(explanation.prediction().name()));
        List<String> doubts = Doubts.about(
                result.recording, manner, explanation.prediction().transfer().mean());
        return new Replayed(
                explanation,
                result.recording.times(),
                result.predicted.time().mean(),
                result.predicted.timers(),
                result.recording.received(),
                doubts.isEmpty() ? result.doubts : doubts);
    }
}
