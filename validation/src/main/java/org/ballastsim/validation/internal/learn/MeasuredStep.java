package org.ballastsim.validation.internal.learn;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.ballastsim.formats.internal.trace.RankCalls;
import org.ballastsim.formats.internal.trace.Trace;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.validation.internal.recorded.CallPhases;

/** The mean time step of one recording. */
final class MeasuredStep {
    /** Work of less than this share of all gets no phase of its own. */
    static final double SMALL = 0.02;

    /** The work on the way from one phase to another, and how often each rank went that way. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared or printed.
    private record Way(double[] work, double[] times) {}

    final Trace trace;
    final MainLoop loop;

    /** The phases of the loop in order, by their numbers. */
    final Map<Integer, MeasuredPhase> phases = new LinkedHashMap<>();

    /** The mean rank's seconds in a step of what the loop does not cover, by what it is. */
    final Map<String, Double> rest = new LinkedHashMap<>();

    private final CallPhases found;
    private final int ranks;
    private final Map<Integer, Map<Integer, Way>> ways = new HashMap<>();

    MeasuredStep(Trace trace) {
        this.trace = trace;
        found = new CallPhases(trace);
        loop = new MainLoop(found);
        ranks = trace.ranks().size();
        loop.order()
                .forEach(phase -> phases.put(
                        phase,
                        new MeasuredPhase(found.name(phase), found.collective(phase), loop.perStep(phase), ranks)));
        IntStream.range(0, ranks).forEach(this::addUp);
        double all = work()
                + ways.values().stream()
                        .flatMap(from -> from.values().stream())
                        .mapToDouble(way -> StatUtils.mean(way.work))
                        .sum();
        ways.forEach((phase, from) -> share(Objects.requireNonNull(phases.get(phase)), from, SMALL * all));
        phases.values().stream()
                .filter(phase -> StatUtils.mean(phase.within) < SMALL * all)
                .forEach(phase -> {
                    Arrays.setAll(phase.before, rank -> phase.before[rank] + phase.within[rank]);
                    Arrays.fill(phase.within, 0);
                });
    }

    /** The mean rank's seconds of work in the phases. */
    double work() {
        return phases.values().stream()
                .flatMap(phase -> Stream.of(phase.before, phase.within, phase.after))
                .mapToDouble(StatUtils::mean)
                .sum();
    }

    /** The seconds of a turn of communication, for the ranks that wait least in it. */
    double timeOfACall() {
        return phases.values().stream()
                        .mapToDouble(phase -> Arrays.stream(phase.inMpi)
                                .filter(time -> time > 0)
                                .min()
                                .orElse(0))
                        .sum()
                / phases.values().stream().mapToDouble(phase -> phase.turns).sum();
    }

    private void addUp(int rank) {
        RankCalls calls = trace.ranks().get(rank);
        int[] phaseOfCall = found.of(calls);
        int[] window = loop.window(rank);
        double weight = 1.0 / (loop.steps() - 1);
        Groups started = calls.byCall(operation -> operation.start);
        int previous = calls.count() == 0 ? RankCalls.NONE : phaseOfCall[window[0]];
        Way way = new Way(new double[ranks], new double[ranks]);
        double work = 0;
        boolean hasJustStarted = started.size(window[0]) > 0;
        for (int call = window[0] + 1; call <= window[1]; call++) {
            work += weight * Picoseconds.toSeconds(calls.work(call));
            CallPhases.Position position = found.position(rank, call);
            MeasuredPhase phase = position == CallPhases.Position.OUTSIDE ? null : phases.get(phaseOfCall[call]);
            if (phase == null) {
                leaveOut(
                        calls,
                        call,
                        position == CallPhases.Position.OUTSIDE ? "" : found.name(phaseOfCall[call]),
                        weight / ranks);
                continue;
            }
            phase.inMpi[rank] += weight * Picoseconds.toSeconds(calls.exit(call) - calls.entry(call));
            if (position == CallPhases.Position.FIRST) {
                way = ways.computeIfAbsent(phaseOfCall[call], any -> new HashMap<>())
                        .computeIfAbsent(previous, any -> new Way(new double[ranks], new double[ranks]));
                way.times[rank] += weight;
                previous = phaseOfCall[call];
            }
            (position == CallPhases.Position.LATER ? phase.within : way.times[rank] > 0 ? way.work : phase.before)
                    [rank] += work;
            phase.hidden += position == CallPhases.Position.LATER && started.size(call) == 0 && hasJustStarted
                    ? work / ranks
                    : 0;
            work = 0;
            hasJustStarted = started.size(call) > 0;
        }
        calls.operations().stream()
                .filter(operation -> operation.start >= window[0]
                        && operation.start < window[1]
                        && phases.containsKey(phaseOfCall[operation.start]))
                .forEach(operation ->
                        add(Objects.requireNonNull(phases.get(phaseOfCall[operation.start])), rank, operation, weight));
    }

    /** A call in no phase of the loop. The work before it counts for the next phase. */
    private void leaveOut(RankCalls calls, int call, String phase, double weight) {
        String function = calls.function(call);
        if (!phase.isEmpty() || trace.unmodelled().contains(function)) {
            rest.merge(
                    phase.isEmpty()
                            ? function + ", which is not modelled"
                            : Wording.quote(phase) + ", which is too rare for a phase",
                    weight * Picoseconds.toSeconds(calls.exit(call) - calls.entry(call)),
                    Double::sum);
        }
    }

    private void add(MeasuredPhase phase, int rank, RankCalls.Operation operation, double weight) {
        if (operation.kind == RankCalls.Kind.SEND
                && operation.peer != RankCalls.NONE
                && operation.peer != rank
                && operation.bytes > 0) {
            phase.traffic.merge(List.of(rank, operation.peer), weight * (double) operation.bytes, Double::sum);
            phase.messages += weight;
        } else if (operation.kind == RankCalls.Kind.COLLECTIVE && operation.group != RankCalls.NONE) {
            phase.bytes += weight * (double) operation.bytes / ranks / phase.turns;
            phase.share += weight * trace.groups().get(operation.group).size() / ranks / ranks / phase.turns;
        }
    }

    /**
     * The work on the usual way to a phase comes before it. What another way takes beyond that follows the phase at its
     * start.
     */
    private void share(MeasuredPhase phase, Map<Integer, Way> from, double small) {
        Way usual = Collections.max(from.values(), Comparator.comparingDouble(way -> StatUtils.sum(way.times)));
        from.forEach((previous, way) -> {
            double[] more = IntStream.range(0, ranks)
                    .mapToDouble(rank -> usual.times[rank] == 0
                            ? 0
                            : Math.max(0, way.work[rank] - way.times[rank] * usual.work[rank] / usual.times[rank]))
                    .toArray();
            MeasuredPhase start = StatUtils.mean(more) > small ? phases.get(previous) : null;
            Arrays.setAll(phase.before, rank -> phase.before[rank] + way.work[rank] - (start == null ? 0 : more[rank]));
            if (start != null) {
                Arrays.setAll(start.after, rank -> start.after[rank] + more[rank]);
            }
        });
    }
}
