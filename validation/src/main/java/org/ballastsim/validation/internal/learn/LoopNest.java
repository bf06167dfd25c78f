package org.ballastsim.validation.internal.learn;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns the order of a time loop's phases, and how often the run goes back in it, into regions that repeat. */
final class LoopNest {
    /**
     * A part that runs this many times as often as what is round it is a loop, and one that runs this much less is
     * rare.
     */
    private static final double LOOP = 1.5;

    /**
     * Gives the entries of a script for the phase at a place in the order, if it runs so many times in a step there.
     */
    interface Entries {
        List<Map<String, Object>> of(int place, double turns);
    }

    private final double[] turns;
    private final int[] periods;
    private final double[] returns;
    private final Entries entries;
    private int regions;

    LoopNest(MainLoop loop, Entries entries) {
        turns = loop.order().stream().mapToDouble(loop::perStep).toArray();
        periods = loop.order().stream().mapToInt(loop::period).toArray();
        returns = loop.returns();
        this.entries = entries;
    }

    List<Map<String, Object>> script() {
        return within(IntStream.range(0, turns.length).boxed().toList(), 1);
    }

    private List<Map<String, Object>> within(List<Integer> places, double outer) {
        List<Map<String, Object>> script = new ArrayList<>();
        for (int from = 0, to; from < places.size(); from = to) {
            double least = Double.POSITIVE_INFINITY;
            for (to = from + 1; to < places.size() && returns[places.get(to)] >= LOOP * outer; to++) {
                least = Math.min(least, returns[places.get(to)]);
            }
            List<Integer> part = places.subList(from, to);
            double repeat = Math.rint((part.size() == 1 ? turns[part.get(0)] : least) / outer);
            if (repeat < LOOP) {
                script.addAll(once(part.get(0), outer));
                continue;
            }
            // What a loop does only now and then comes after it.
            Map<Boolean, List<Integer>> inLoop = part.stream()
                    .collect(Collectors.partitioningBy(
                            place -> LOOP * turns[place] >= repeat * outer || part.size() == 1));
            Map<String, Object> region =
                    new LinkedHashMap<>(Map.of("region", "loop" + (++regions == 1 ? "" : " " + regions)));
            region.put("repeat", Math.round(repeat));
            region.put("sequential", true);
            List<Map<String, Object>> body = within(inLoop.getOrDefault(true, List.of()), repeat * outer);
            region.put("phases", body);
            script.addAll(body.isEmpty() ? List.of() : List.of(region));
            inLoop.getOrDefault(false, List.of()).forEach(place -> script.addAll(within(List.of(place), outer)));
        }
        return script;
    }

    private List<Map<String, Object>> once(int place, double outer) {
        boolean isRare = LOOP * turns[place] < outer;
        boolean isPeriodic = isRare && outer == 1 && periods[place] > 1;
        long every = isPeriodic ? periods[place] : isRare ? Math.round(outer / turns[place]) : 1;
        List<Map<String, Object>> own = entries.of(place, isPeriodic ? turns[place] : outer / (double) every);
        own.forEach(entry -> entry.putAll(every > 1 ? Map.of("every", every) : Map.of()));
        return own;
    }
}
