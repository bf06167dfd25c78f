package org.ballastsim.scenarios.internal.simulation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ballastsim.scenarios.internal.range.Ranges;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.run.RarePhases;
import org.ballastsim.scenarios.internal.run.RunBuilder;
import org.ballastsim.scenarios.internal.run.StudyLog;
import org.ballastsim.scenarios.internal.spec.ScenarioSpec;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.analysis.Analyser;
import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.analysis.Efficiency;
import org.ballastsim.simulator.internal.analysis.History;
import org.ballastsim.simulator.internal.analysis.PhaseWaits;
import org.ballastsim.simulator.internal.analysis.Spread;
import org.ballastsim.simulator.internal.analysis.TimeSplit;
import org.ballastsim.simulator.internal.engine.Simulation;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.machine.FabricLoad;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.replay.FinishTimes;
import org.ballastsim.simulator.internal.replay.Handshakes;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.Schedule;

/** What a study works with: its scenario, the builder of its runs, and an engine to simulate those on. */
public final class StudyRunner {
    /** The share of the heap for a timeline. It is fixed, so that the same heap always gives the same answer. */
    private static final double HISTORY_SHARE = 0.5;

    private final ScenarioSpec scenario;
    private final RunBuilder builder;
    private final Simulation.Replay engine;
    private final AtomicBoolean simulated = new AtomicBoolean();
    private final StudyLog log;
    private final Optional<Ranges> ranges;

    public StudyRunner(ScenarioSpec scenario, Simulation.Replay engine, StudyLog log) {
        this.scenario = scenario;
        this.engine = (schedule, machine, timeline) -> {
            simulated.set(true);
            engine.run(schedule, machine, timeline);
        };
        this.log = log;
        builder = new RunBuilder(scenario, this.engine, log);
        ranges = Ranges.of(scenario, builder);
    }

    /** A runner for a scenario that was derived from this one, whose faults have been warned of already. */
    public StudyRunner of(Setting derived) {
        return new StudyRunner(scenario.derive(derived), engine, log);
    }

    /** For simulating again what a study has already reported on. */
    public StudyRunner withoutWarnings() {
        return new StudyRunner(scenario, engine, new StudyLog(warning -> {}, log::progress));
    }

    /** Empty unless the scenario has been fitted. */
    public Optional<Ranges> ranges() {
        return ranges;
    }

    public ScenarioSpec scenario() {
        return scenario;
    }

    public RunBuilder builder() {
        return builder;
    }

    public StudyLog log() {
        return log;
    }

    /** Whether the engine has been asked for any run. */
    public boolean hasSimulated() {
        return simulated.get();
    }

    /** Does some work so that any refusal names the scenario at least, and so that running out of memory is one. */
    public <T> T guarded(Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException refusal) {
            throw refusal.namesPlace() ? refusal : scenario.error(refusal.getMessage());
        } catch (OutOfMemoryError full) {
            throw scenario.error(Heap.exhausted());
        }
    }

    public void replay(PreparedRun prepared, Timeline timeline) {
        engine.run(
                prepared.schedule(),
                prepared.machine(),
                timeline.andThen(new ProgressTimeline(prepared.schedule(), progress("simulating", prepared))));
    }

    public DoubleConsumer progress(String doing, PreparedRun prepared) {
        String task = doing + " " + Wording.quote(prepared.name());
        return done -> log.progress(task, done);
    }

    public RunTotals totals(PreparedRun prepared) {
        return totals(prepared, progress("simulating", prepared), split -> new FinishTimes());
    }

    /** A run time, with the mean seconds that a rank spends and waits in each phase. */
    public record Timed(RunTime time, Map<String, Double> timers, Map<String, Double> waits) {}

    public Timed time(PreparedRun prepared, DoubleConsumer progress) {
        List<PhaseWaits> bySeed = new ArrayList<>();
        RunTotals totals = totals(prepared, progress, split -> {
            bySeed.add(new PhaseWaits(split));
            return bySeed.get(bySeed.size() - 1);
        });
        return new Timed(totals.time(), mean(bySeed, PhaseWaits::times), mean(bySeed, PhaseWaits::waits));
    }

    private static Map<String, Double> mean(
            List<PhaseWaits> bySeed, Function<PhaseWaits, Map<String, Double>> figures) {
        Map<String, Double> mean = new LinkedHashMap<>();
        bySeed.forEach(run ->
                figures.apply(run).forEach((path, seconds) -> mean.merge(path, seconds / bySeed.size(), Double::sum)));
        return mean;
    }

    /** Runs once for each seed. {@code extra} gives each run a listener, which sees each step after its split. */
    private RunTotals totals(PreparedRun prepared, DoubleConsumer progress, Function<TimeSplit, Timeline> extra) {
        RarePhases.warn(prepared, log::warning);
        var totals = new RunTotals();
        for (int n = 0; n < prepared.seeds(); n++) {
            int before = n;
            Machine machine =
                    prepared.machine().withSeed(prepared.machine().noise().seed() + n);
            var split = new TimeSplit(prepared.schedule().ranks(), machine);
            var hops = RunTotals.fabricLoad(prepared);
            var meter = new ProgressTimeline(
                    prepared.schedule(), done -> progress.accept((before + done) / prepared.seeds()));
            engine.run(
                    prepared.schedule(),
                    machine,
                    split.andThen(hops).andThen(extra.apply(split)).andThen(meter));
            totals.add(split, hops);
        }
        return totals;
    }

    /** Simulates a run and traces its waiting. With noise, this is the run of the first seed. */
    public Diagnosis diagnose(PreparedRun prepared) {
        return diagnose(
                prepared,
                prepared.machine(),
                timeline -> replay(prepared, timeline),
                () -> freeTime(prepared, prepared.schedule(), prepared.machine().withFreeCommunication()));
    }

    /**
     * Analyses a measured timeline. {@code freeTime} then gives the seconds that the run takes with free communication.
     */
    public Diagnosis diagnose(PreparedRun prepared, Consumer<Timeline> run, DoubleSupplier freeTime) {
        return diagnose(prepared, prepared.machine().inARealLibrary(), run, freeTime);
    }

    private Diagnosis diagnose(
            PreparedRun prepared, Handshakes handshakes, Consumer<Timeline> run, DoubleSupplier freeTime) {
        RarePhases.warn(prepared, log::warning);
        // The domain, the schedule and the engine need their memory first.
        double reserved =
                24.0 * prepared.domain().cells() + 400.0 * prepared.schedule().ranks();
        // The run may be asked for twice, and the last one counts.
        Deque<FabricLoad> hops = new ArrayDeque<>();
        Analysis analysis = Analyser.analyse(
                prepared.schedule(),
                handshakes,
                HISTORY_SHARE * (Runtime.getRuntime().maxMemory() - reserved),
                timeline -> {
                    hops.push(RunTotals.fabricLoad(prepared));
                    run.accept(timeline.andThen(hops.element()));
                },
                progress("tracing the waits of", prepared));
        History history = analysis.history();
        if (!history.isComplete()) {
            log.warning("the timeline of " + Wording.quote(prepared.name()) + " does not fit in memory, so "
                    + coverage(history, prepared) + "; for more, raise -Xmx in JAVA_OPTS");
        }
        Spread compute = Spread.of(analysis.split().compute());
        double time = Spread.of(analysis.split().finish()).max();
        var totals = new RunTotals();
        totals.add(analysis.split(), hops.element());
        return new Diagnosis(
                prepared,
                totals,
                analysis,
                new Efficiency(compute.mean(), compute.max(), freeTime.getAsDouble(), time),
                ComponentTimes.allIn(prepared, analysis));
    }

    /** Says in words how much of a run an incomplete history covers. */
    public static String coverage(History history, PreparedRun prepared) {
        return "causes and the critical path cover "
                + (history.wholeSteps() == 0
                        ? "only part of the first"
                        : "the first " + Wording.number(history.wholeSteps()))
                + " of " + Wording.count(prepared.length().steps(), "step");
    }

    public double freeTime(PreparedRun prepared, Schedule schedule, Machine free) {
        var end = new FinishTimes();
        engine.run(
                schedule,
                free,
                end.andThen(new ProgressTimeline(schedule, progress("simulating a free network for", prepared))));
        return end.seconds();
    }
}
