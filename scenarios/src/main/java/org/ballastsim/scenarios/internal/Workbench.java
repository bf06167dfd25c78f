package org.ballastsim.scenarios.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.ballastsim.scenarios.Monitor;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.analysis.Analyser;
import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.analysis.Efficiency;
import org.ballastsim.simulator.internal.analysis.History;
import org.ballastsim.simulator.internal.analysis.PhaseWaits;
import org.ballastsim.simulator.internal.analysis.Spread;
import org.ballastsim.simulator.internal.analysis.TimeSplit;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.replay.Handshakes;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.Schedule;

/** Prepares and replays the variants of one scenario, and keeps the user told. */
public final class Workbench {
    /** The share of the heap for a timeline. It is fixed, so that the same heap always gives the same answer. */
    private static final double HISTORY_SHARE = 0.5;

    /** One of the engines. */
    @FunctionalInterface
    public interface Replay {
        void run(Schedule schedule, Machine machine, Timeline timeline);
    }

    private final Plan plan;
    private final Replay engine;
    private final Monitor monitor;

    public Workbench(Plan plan, Replay engine, Monitor monitor) {
        this.plan = plan;
        this.engine = engine;
        this.monitor = monitor;
    }

    public Plan plan() {
        return plan;
    }

    public Monitor monitor() {
        return monitor;
    }

    public void replay(Setup setup, Timeline timeline) {
        engine.run(
                setup.schedule(),
                setup.machine(),
                timeline.andThen(new Progress(setup.schedule(), progress("simulating", setup))));
    }

    public DoubleConsumer progress(String doing, Setup setup) {
        String task = doing + " " + Wording.quote(setup.name());
        return done -> monitor.progress(task, done);
    }

    public Tally tally(Setup setup) {
        return tally(setup, progress("simulating", setup), split -> (step, timeStep, entry, exit) -> {});
    }

    /** A run time, with the mean seconds that a rank spends and waits in each phase. */
    public record Timed(RunTime time, Map<String, Double> timers, Map<String, Double> waits) {}

    public Timed time(Setup setup, DoubleConsumer progress) {
        List<PhaseWaits> bySeed = new ArrayList<>();
        Tally tally = tally(setup, progress, split -> {
            bySeed.add(new PhaseWaits(split));
            return bySeed.get(bySeed.size() - 1);
        });
        return new Timed(tally.time(), mean(bySeed, PhaseWaits::times), mean(bySeed, PhaseWaits::waits));
    }

    private static Map<String, Double> mean(
            List<PhaseWaits> bySeed, Function<PhaseWaits, Map<String, Double>> figures) {
        Map<String, Double> mean = new LinkedHashMap<>();
        bySeed.forEach(run ->
                figures.apply(run).forEach((path, seconds) -> mean.merge(path, seconds / bySeed.size(), Double::sum)));
        return mean;
    }

    /** Runs once for each seed. {@code extra} gives each run a listener, which sees each step after its split. */
    private Tally tally(Setup setup, DoubleConsumer progress, Function<TimeSplit, Timeline> extra) {
        var tally = new Tally();
        for (int n = 0; n < setup.seeds(); n++) {
            int before = n;
            Machine machine = setup.machine().withSeed(setup.machine().noise().seed() + n);
            var split = new TimeSplit(setup.schedule().ranks(), machine);
            var hops = setup.newLoad();
            var meter = new Progress(setup.schedule(), done -> progress.accept((before + done) / setup.seeds()));
            engine.run(
                    setup.schedule(),
                    machine,
                    split.andThen(hops).andThen(extra.apply(split)).andThen(meter));
            tally.add(split, hops);
        }
        return tally;
    }

    /** With noise, this is the run of the first seed. */
    public Diagnosis diagnose(Setup setup) {
        return diagnose(
                setup,
                setup.machine(),
                timeline -> replay(setup, timeline),
                freeTime(setup, setup.schedule(), setup.machine().withFreeCommunication()));
    }

    /**
     * Analyses a measured timeline. {@code freeTime} is the seconds that the run takes with free communication.
     */
    public Diagnosis diagnose(Setup setup, Consumer<Timeline> run, double freeTime) {
        return diagnose(setup, setup.machine().inARealLibrary(), run, freeTime);
    }

    private Diagnosis diagnose(Setup setup, Handshakes handshakes, Consumer<Timeline> run, double freeTime) {
        // The domain, the schedule and the engine need their memory first.
        double reserved =
                24.0 * setup.domain().cells() + 400.0 * setup.schedule().ranks();
        var analyser = new Analyser(
                setup.schedule(),
                handshakes,
                HISTORY_SHARE * (Runtime.getRuntime().maxMemory() - reserved));
        var hops = setup.newLoad();
        run.accept(analyser.andThen(hops));
        Analysis analysis = analyser.finish(progress("tracing the waits of", setup));
        History history = analysis.history();
        if (!history.isComplete()) {
            monitor.warning("the timeline of " + Wording.quote(setup.name()) + " does not fit in memory, so "
                    + coverage(history, setup) + "; for more, raise -Xmx in JAVA_OPTS");
        }
        Spread compute = Spread.of(analysis.split().compute());
        double time = Spread.of(analysis.split().finish()).max();
        var tally = new Tally();
        tally.add(analysis.split(), hops);
        return new Diagnosis(setup, tally, analysis, new Efficiency(compute.mean(), compute.max(), freeTime, time));
    }

    /** What a history that is not complete covers. */
    public static String coverage(History history, Setup setup) {
        return "causes and the critical path cover "
                + (history.wholeSteps() == 0
                        ? "only part of the first"
                        : "the first " + Wording.number(history.wholeSteps()))
                + " of " + Wording.count(setup.span().steps(), "step");
    }

    public double freeTime(Setup setup, Schedule schedule, Machine free) {
        long[][] last = {new long[1]};
        Timeline end = (step, timeStep, entry, exit) -> last[0] = exit;
        engine.run(
                schedule, free, end.andThen(new Progress(schedule, progress("simulating a free network for", setup))));
        return Spread.of(last[0]).max();
    }
}
