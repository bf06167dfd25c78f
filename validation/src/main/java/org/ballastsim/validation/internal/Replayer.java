package org.ballastsim.validation.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.ballastsim.mpi.internal.Ensemble;
import org.ballastsim.mpi.internal.Manner;
import org.ballastsim.mpi.internal.Recording;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.Diagnosis;
import org.ballastsim.scenarios.internal.Setup;
import org.ballastsim.scenarios.internal.Workbench;
import org.ballastsim.simulator.internal.RunFailure;
import org.ballastsim.simulator.internal.machine.Machine;
import org.jspecify.annotations.Nullable;

/** Simulates each variant, replays it over real MPI, and analyses what was measured. */
public final class Replayer {
    private final Ensemble ensemble;
    private final Manner manner;
    private final List<Replayed> replayed = new ArrayList<>();
    private String library = "";
    private boolean failed;

    /** Completes the variant at hand, once the study has made an explanation of it. */
    private @Nullable Function<Explanation, Replayed> pending;

    private Replayer(Ensemble ensemble, Manner manner) {
        this.ensemble = ensemble;
        this.manner = manner;
    }

    /** After a job has failed, no other is started. */
    public static Replay replay(Study study, Optional<String> variant, Ensemble ensemble, Manner manner) {
        var replayer = new Replayer(ensemble, manner);
        Comparison measured = study.internal(
                variant,
                replayer::examine,
                explanation -> replayer.replayed.add(
                        Objects.requireNonNull(replayer.pending).apply(explanation)));
        if (replayer.failed && measured.predictions().isEmpty()) {
            throw new RunFailure(measured.failures().stream()
                    .filter(failure -> !failure.isBadInput())
                    .findFirst()
                    .orElseThrow()
                    .reason());
        }
        return new Replay(replayer.library, measured, List.copyOf(replayer.replayed));
    }

    private Diagnosis examine(Workbench bench, Setup setup) {
        if (failed) {
            throw new RunFailure("it was not started, because the job before it failed");
        }
        ensemble.require(setup.schedule().ranks());
        if (setup.rewrite().namesAlgorithms()) {
            bench.monitor()
                    .warning("a replay calls the library's own collectives, so algorithm changes only the prediction");
        }
        Workbench.Timed simulated = bench.time(setup, bench.progress("simulating", setup));
        double predicted = simulated.time().mean();
        Recording recording = record(bench, setup, predicted);
        library = recording.library();
        int run = recording.median();
        pending = explanation -> new Replayed(
                explanation,
                recording.times(),
                predicted,
                simulated.timers(),
                recording.received(),
                Doubts.about(
                        recording, manner, explanation.prediction().transfer().mean()));
        return bench.diagnose(
                setup,
                timeline -> recording.play(run, timeline),
                bench.freeTime(setup, recording.asWorked(run), Machine.FREE));
    }

    private Recording record(Workbench bench, Setup setup, double predicted) {
        try {
            return Recording.make(
                    setup.schedule(), setup.machine(), predicted, ensemble, manner, bench.progress("replaying", setup));
        } catch (RunFailure failure) {
            failed = true;
            throw failure;
        }
    }
}
