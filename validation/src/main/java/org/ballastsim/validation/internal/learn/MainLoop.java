package org.ballastsim.validation.internal.learn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.trace.RankCalls;
import org.ballastsim.formats.internal.trace.Trace;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.schedule.Picoseconds;
import org.ballastsim.validation.internal.recorded.CallPhases;

/** The time loop of a real run: which phases are in it, in what order and how often, and where it begins and ends. */
final class MainLoop {
    /** A phase of the loop is spread over at least this share of the time that the most lasting one is. */
    private static final double LASTING = 0.4;

    /** The phases that run once in a time step are the rarest that have this share of the work before them. */
    private static final double WORK_OF_A_STEP = 0.05;

    /** One turn of a phase on the leading rank: its first call, and the work since the turn before. */
    private record Turn(int phase, int call, long work) {}

    private final CallPhases phases;
    private final Map<Integer, Long> medians = new HashMap<>();
    private final int leader;
    private final List<Turn> turns;
    private final int marker;
    private final List<Integer> order;
    private final List<Turn> steady;
    private final int steps;

    /** The rank with the most turns leads, since no neighbour is missing there. */
    MainLoop(CallPhases phases) {
        this.phases = phases;
        Trace trace = phases.trace();
        leader = IntStream.range(0, trace.ranks().size())
                .boxed()
                .max(Comparator.comparingInt(rank -> turns(rank).size()))
                .orElseThrow();
        turns = turns(leader);
        RankCalls calls = trace.ranks().get(leader);
        Map<Integer, List<Turn>> byPhase =
                turns.stream().collect(Collectors.groupingBy(Turn::phase, LinkedHashMap::new, Collectors.toList()));
        byPhase.values().removeIf(own -> own.size() < 3);
        ToLongFunction<List<Turn>> span =
                own -> calls.entry(own.get(own.size() - 1).call) - calls.entry(own.get(0).call);
        long longest = byPhase.values().stream()
                .mapToLong(span)
                .max()
                .orElseThrow(() -> new BadInputException(
                        trace.name() + ": no communication in it repeats, so it has no time loop to learn;"
                                + " record at least three steps on two or more ranks"));
        byPhase.values().removeIf(own -> (double) span.applyAsLong(own) < LASTING * (double) longest);
        marker = marker(byPhase);
        List<Turn> marks = Objects.requireNonNull(byPhase.get(marker));
        steady = turns.subList(turns.indexOf(marks.get(0)), turns.indexOf(marks.get(marks.size() - 1)) + 1).stream()
                .filter(turn -> byPhase.containsKey(turn.phase))
                .toList();
        steps = count(marker) + 1;
        order = order(marks.get(marks.size() / 2), byPhase.keySet().iterator().next());
    }

    private List<Turn> turns(int rank) {
        RankCalls calls = phases.trace().ranks().get(rank);
        int[] phaseOfCall = phases.of(calls);
        List<Turn> found = new ArrayList<>();
        long work = 0;
        for (int call = 0; call < calls.count(); call++) {
            work += calls.work(call);
            if (phases.position(rank, call) == CallPhases.Position.FIRST) {
                found.add(new Turn(phaseOfCall[call], call, work));
                work = 0;
            }
        }
        return found;
    }

    /**
     * The first phase that runs once in a time step. The work next to a phase counts for it, on whichever side it lies.
     */
    private int marker(Map<Integer, List<Turn>> byPhase) {
        Map<Integer, Double> work = new HashMap<>();
        Set<Integer> seen = new HashSet<>();
        for (int n = 1; n < turns.size(); n++) {
            List<Turn> own = byPhase.get(turns.get(n).phase);
            List<Turn> before = byPhase.get(turns.get(n - 1).phase);
            if (!seen.add(turns.get(n).phase) && own != null && before != null) {
                // Work between a rare phase and a frequent one belongs to the rare one only beyond what is usual there.
                long usual = before.size() < own.size() ? median(turns.get(n).phase, own) : 0;
                work.merge(
                        own.size(),
                        (double) Math.min(turns.get(n).work, usual == 0 ? Long.MAX_VALUE : usual),
                        Double::sum);
                work.merge(
                        before.size(), usual == 0 ? 0 : (double) Math.max(0, turns.get(n).work - usual), Double::sum);
            }
        }
        double all = work.values().stream().mapToDouble(part -> part).sum();
        List<List<Turn>> rarestFirst = byPhase.values().stream()
                .sorted(Comparator.comparingInt(List::size))
                .toList();
        return rarestFirst.stream()
                .filter(own -> IntStream.rangeClosed(own.size() - 1, own.size() + 1)
                                        .mapToDouble(count -> work.getOrDefault(count, 0.0))
                                        .sum()
                                >= WORK_OF_A_STEP * all
                        || exchangesOften(own.size(), byPhase))
                .findFirst()
                .orElse(rarestFirst.get(0))
                .get(0)
                .phase;
    }

    /**
     * Diagnostics and output seldom have several exchanges between neighbours, but a time step round a long solver
     * does.
     */
    private boolean exchangesOften(int count, Map<Integer, List<Turn>> byPhase) {
        return byPhase.entrySet().stream()
                        .filter(phase -> phase.getValue().size() == count
                                && phases.collective(phase.getKey()).isEmpty())
                        .count()
                >= 3;
    }

    private long median(int phase, List<Turn> own) {
        return medians.computeIfAbsent(
                phase,
                any -> Math.max(
                        1,
                        own.stream()
                                .mapToLong(Turn::work)
                                .sorted()
                                .skip(own.size() / 2)
                                .findFirst()
                                .orElseThrow()));
    }

    /**
     * The order of a step in the middle of the run, since solvers often have nothing to do in the first. A phase that
     * it lacks comes after the one that it first followed. The list starts as the run does.
     */
    private List<Integer> order(Turn middle, int first) {
        List<Integer> found = new ArrayList<>();
        int at = 0;
        for (Turn turn : Stream.concat(steady.stream().skip(steady.indexOf(middle)), steady.stream())
                .toList()) {
            if (!found.contains(turn.phase)) {
                found.add(at, turn.phase);
            }
            at = found.indexOf(turn.phase) + 1;
        }
        Collections.rotate(found, -Math.max(0, found.indexOf(first)));
        return found;
    }

    List<Integer> order() {
        return order;
    }

    /** The time steps of the run. The first has start-up in it, so it is not measured. */
    int steps() {
        return steps;
    }

    private int count(int phase) {
        return (int) steady.stream().skip(1).filter(turn -> turn.phase == phase).count();
    }

    /** The turns of a phase in a time step. */
    double perStep(int phase) {
        return (double) count(phase) / (steps() - 1);
    }

    /** The steps from one turn of a phase to its next, or 0 if they vary. A short run has too few turns to count. */
    int period(int phase) {
        Set<Integer> gaps = new HashSet<>();
        int step = 0;
        int last = -1;
        for (Turn turn : turns) {
            step += turn.phase == marker ? 1 : 0;
            if (turn.phase == phase) {
                if (last >= 0) {
                    gaps.add(step - last);
                }
                last = step;
            }
        }
        return gaps.size() == 1 ? gaps.iterator().next() : 0;
    }

    /** For each place in the order, how often in a step the run goes back from it, or from later, to before it. */
    double[] returns() {
        double[] returns = new double[order.size()];
        for (int n = 1; n < steady.size(); n++) {
            for (int place = order.indexOf(steady.get(n).phase) + 1, from = order.indexOf(steady.get(n - 1).phase);
                    place <= from;
                    place++) {
                returns[place] += 1.0 / (steps() - 1);
            }
        }
        return returns;
    }

    /**
     * A rank's first and last call of the measured steps, each of which begins a turn. It is found by the clock on a
     * rank that lacks the leader's phase.
     */
    int[] window(int rank) {
        List<Turn> own =
                turns(rank).stream().filter(turn -> turn.phase == marker).toList();
        if (own.size() >= steps()) {
            return new int[] {own.get(0).call, own.get(steps() - 1).call};
        }
        RankCalls calls = phases.trace().ranks().get(rank);
        return Stream.of(steady.get(0), steady.get(steady.size() - 1))
                .mapToLong(turn -> phases.trace().ranks().get(leader).entry(turn.call))
                .mapToInt(time -> (int) IntStream.range(0, calls.count() - 1)
                        .filter(call -> calls.entry(call) < time)
                        .count())
                .toArray();
    }

    /** The seconds of a step, as the leading rank took them. */
    double stepTime() {
        RankCalls calls = phases.trace().ranks().get(leader);
        return Picoseconds.toSeconds(calls.entry(steady.get(steady.size() - 1).call) - calls.entry(steady.get(0).call))
                / (steps() - 1);
    }
}
