package org.ballastsim.models.internal.pack.coupled;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;

/** What a driver does in each of its shortest steps, in order. */
public record Sequence(double stepSeconds, List<Entry> entries) {
    public static final double DAY = 86_400;

    /**
     * A run of one component, or an exchange between several, in the steps whose number leaves {@code at} when divided
     * by {@code every}.
     *
     * @param share the part of a component's work that a run does
     */
    public record Entry(String name, List<String> components, int every, int at, double share) {
        public static Entry run(String component, int every, int at) {
            return new Entry(component, List.of(component), every, at, 1);
        }

        public static Entry exchange(String from, String to, int every, int at) {
            return new Entry(from + " to " + to, List.of(from, to), every, at, 0);
        }

        public boolean isRun() {
            return components.size() == 1;
        }
    }

    /**
     * Leaves out all but some components. The runs of each share its work equally, names are told apart, and what is
     * rarer than daily is spread over the days.
     */
    public Sequence of(Set<String> active) {
        int daily = Math.max(1, (int) (DAY / stepSeconds));
        Map<String, Integer> seen = new HashMap<>();
        List<Entry> kept = new ArrayList<>();
        for (Entry entry : entries) {
            if (active.containsAll(entry.components)) {
                int turn = seen.merge(entry.name, 1, Integer::sum);
                long runs = entries.stream()
                        .filter(other -> other.components.equals(entry.components))
                        .count();
                kept.add(new Entry(
                        entry.name + (turn > 1 ? " " + turn : ""),
                        entry.components,
                        Math.min(daily, entry.every),
                        Math.min(daily - 1, entry.at),
                        entry.isRun() ? 1.0 / (double) runs : 0));
            }
        }
        return new Sequence(stepSeconds, kept);
    }

    /** The components that run, in the order in which they first do. */
    public List<String> components() {
        return entries.stream()
                .filter(Entry::isRun)
                .map(entry -> entry.components.get(0))
                .distinct()
                .toList();
    }

    /** The days from one run of a component to the next. */
    public OptionalDouble interval(String component) {
        return entries.stream()
                .filter(entry -> entry.components.equals(List.of(component)))
                .mapToDouble(entry -> entry.every * stepSeconds / DAY)
                .findFirst();
    }

    /** The fewest steps after which it repeats itself, up to a limit. */
    public int cycle() {
        return (int) entries.stream()
                .mapToLong(Entry::every)
                .reduce(
                        1,
                        (a, b) -> Math.min(
                                10_000,
                                a
                                        / BigInteger.valueOf(a)
                                                .gcd(BigInteger.valueOf(b))
                                                .longValue()
                                        * b));
    }
}
