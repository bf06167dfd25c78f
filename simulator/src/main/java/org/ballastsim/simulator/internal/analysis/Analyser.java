package org.ballastsim.simulator.internal.analysis;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.replay.Handshakes;
import org.ballastsim.simulator.internal.replay.StepCounts;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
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

    /** {@code room} is how many bytes it may use to keep the timeline. */
    public Analyser(Schedule schedule, Handshakes handshakes, double room) {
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

    @Override
    public void record(Step step, int timeStep, long[] entry, long[] exit) {
        split.record(step, timeStep, entry, exit);
        PhaseTimer phase = phases.computeIfAbsent(step.label(), label -> new PhaseTimer(phases.size(), label, ranks));
        phase.record(
                step, entry, exit, step.mayWait() ? RankArrays.sum(split.waits().lengths()) : 0);
        if (step instanceof Step.Work) {
            hotSpots.record(phase, timeStep, entry, exit);
        } else {
            operations.record(step, RankArrays.sumOfDurations(entry, exit), ranks);
        }
        history.record(step, phase.index(), timeStep, exit, split.waits());
    }

    public Analysis finish(DoubleConsumer progress) {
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
                new Causes(history, ran, done -> progress.accept((1 + done) / 2)),
                new CriticalPath(history, ran.size()));
    }
}
