package org.ballastsim.simulator.internal.analysis;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.replay.Handshakes;
import org.ballastsim.simulator.internal.replay.StepCounts;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.RankSet;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;

/** Listens to a replay, simulated or real, and then analyses it. */
public final class Analyser implements Timeline {
    /** The memory for a phase on one rank: its time in all and in the current step, and its two costs. */
    private static final int BYTES_A_PHASE_AND_RANK = 32;

    private final int ranks;
    private final TimeSplit split;
    private final Map<PhaseLabel, PhaseTimer> phases = new LinkedHashMap<>();
    private final MpiCallTotals operations = new MpiCallTotals();
    private final HotSpots hotSpots = new HotSpots();
    private final History history;
    private final boolean keepsEveryStep;
    private long timeSteps = 1;
    private long turns = 1;

    private Analyser(Schedule schedule, Handshakes handshakes, double room, boolean keepsEveryStep) {
        this.keepsEveryStep = keepsEveryStep;
        ranks = schedule.ranks();
        Set<PhaseLabel> labels = new HashSet<>();
        StepCounts.forEach(schedule, (step, runs, varies) -> labels.add(step.label()));
        double tables = (double) BYTES_A_PHASE_AND_RANK * labels.size() * ranks;
        Heap.require(
                tables,
                () -> "explaining " + Wording.count(labels.size(), "phase") + " on " + Wording.count(ranks, "rank"));
        split = new TimeSplit(ranks, handshakes);
        history = new History(ranks, schedule.steps(), room - tables);
    }

    /**
     * Analyses the timeline that {@code replay} shows, and keeps it in {@code room} bytes. If a wait turns out to have
     * causes further back than the period before its own, skipping would lose them, and the replay is asked to show
     * every step.
     */
    public static Analysis analyse(
            Schedule schedule, Handshakes handshakes, double room, Consumer<Timeline> replay, DoubleConsumer progress) {
        try {
            return new Analyser(schedule, handshakes, room, false).follow(replay, progress);
        } catch (DelayAnalysis.SkippedCause skipped) {
            return new Analyser(schedule, handshakes, room, true).follow(replay, progress);
        }
    }

    @Override
    public void record(Step step, int timeStep, long[] entry, long[] exit) {
        split.record(step, timeStep, entry, exit);
        PhaseTimer phase = phases.computeIfAbsent(step.label(), label -> new PhaseTimer(phases.size(), label, ranks));
        phase.record(
                step, entry, exit, step.mayWait() ? RankArrays.sum(split.waits().lengths()) : 0, timeSteps * turns);
        if (step instanceof Step.Work) {
            hotSpots.record(phase, timeStep, entry, exit, timeSteps, turns);
        } else {
            operations.record(step, RankArrays.sumOfDurations(entry, exit), ranks, timeSteps * turns);
        }
        history.record(step, phase.index(), timeStep, exit, split.waits());
    }

    /** The history can keep time steps that repeat just once. When it is full, there are only totals left to keep. */
    @Override
    public boolean takesWeights(Repeats repeats) {
        return !history.isComplete() || (repeats == Repeats.TIME_STEPS && !keepsEveryStep && history.isLong());
    }

    @Override
    public void weigh(long timeSteps, long turns) {
        if (timeSteps != this.timeSteps) {
            history.weigh(timeSteps);
        }
        this.timeSteps = timeSteps;
        this.turns = turns;
        split.weigh(timeSteps, turns);
    }

    private Analysis follow(Consumer<Timeline> replay, DoubleConsumer progress) {
        replay.accept(this);
        hotSpots.finish();
        List<PhaseTimer> ran = List.copyOf(phases.values());
        progress.accept(0);
        return new Analysis(
                split,
                ran,
                operations,
                hotSpots,
                history,
                new Propagation(history, ran.size(), done -> progress.accept(done / 2)),
                new Causes(history, ran, RankSet.ALL, done -> progress.accept((1 + done) / 2)),
                new CriticalPath(history, ran.size()));
    }
}
