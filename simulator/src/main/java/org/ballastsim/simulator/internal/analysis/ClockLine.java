package org.ballastsim.simulator.internal.analysis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.ballastsim.simulator.internal.schedule.RankSet;
import org.ballastsim.simulator.internal.schedule.Schedule;

/**
 * A line of a clock report: a phase, a region, or all the phases of one type. Its time includes waiting. Compute and
 * waiting are mean seconds of the ranks in it, calls are those of one rank, and messages and bytes are those of all.
 * The unbalance is the
 * sum of the imbalance of the compute phases in it.
 */
public record ClockLine(
        String name,
        int depth,
        Spread time,
        double compute,
        double waiting,
        double calls,
        long messages,
        double bytes,
        double unbalance) {
    /** The regions and phases, each region before what is in it. */
    public static List<ClockLine> tree(List<PhaseTimer> phases, Schedule schedule) {
        List<ClockLine> lines = new ArrayList<>();
        addLevel(phases, "", 0, schedule::callsOf, lines);
        return lines;
    }

    private static void addLevel(
            List<PhaseTimer> phases, String prefix, int depth, ToDoubleFunction<String> calls, List<ClockLine> lines) {
        grouped(phases, phase -> phase.path().substring(prefix.length()).split("/", 2)[0])
                .forEach((name, inside) -> {
                    String path = prefix + name;
                    lines.add(sum(name, depth, inside, calls.applyAsDouble(path)));
                    addLevel(
                            inside.stream()
                                    .filter(phase -> !phase.path().equals(path))
                                    .toList(),
                            path + "/",
                            depth + 1,
                            calls,
                            lines);
                });
    }

    /** One line for each type of phase. */
    public static List<ClockLine> byType(List<PhaseTimer> phases, Schedule schedule) {
        ToDoubleFunction<String> calls = schedule::callsOf;
        List<ClockLine> lines = new ArrayList<>();
        grouped(phases, PhaseTimer::type)
                .forEach((type, like) -> lines.add(sum(
                        type,
                        0,
                        like,
                        like.stream().map(PhaseTimer::path).mapToDouble(calls).sum())));
        return lines;
    }

    private static Map<String, List<PhaseTimer>> grouped(List<PhaseTimer> phases, Function<PhaseTimer, String> key) {
        return phases.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    /** The time in some phases, over the ranks that go through any of them. */
    public static Spread timeIn(List<PhaseTimer> phases) {
        return sum("", 0, phases, 0).time;
    }

    private static ClockLine sum(String name, int depth, List<PhaseTimer> phases, double calls) {
        long[] time = new long[phases.get(0).picoseconds().length];
        phases.forEach(phase -> RankArrays.add(time, phase.picoseconds(), 1));
        List<PhaseTimer> work =
                phases.stream().filter(phase -> !phase.communicates()).toList();
        RankSet ranks =
                phases.stream().map(PhaseTimer::ranks).reduce(RankSet::union).orElseThrow();
        double share = (double) ranks.count(time.length) / time.length;
        double compute = work.stream()
                        .mapToDouble(phase -> phase.time().mean() * phase.shareOfRanks())
                        .sum()
                / share;
        double unbalance = work.stream().mapToDouble(PhaseTimer::imbalance).sum();
        double waiting = phases.stream().mapToDouble(PhaseTimer::waiting).sum() / share;
        long messages = phases.stream().mapToLong(PhaseTimer::messages).sum();
        double bytes = phases.stream().mapToDouble(PhaseTimer::bytes).sum();
        return new ClockLine(
                name, depth, Spread.of(ranks.select(time)), compute, waiting, calls, messages, bytes, unbalance);
    }
}
