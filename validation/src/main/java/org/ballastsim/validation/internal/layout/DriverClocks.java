package org.ballastsim.validation.internal.layout;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.ballastsim.models.internal.pack.coupled.Sequence;
import org.ballastsim.models.internal.pack.coupled.Slot;

/**
 * Replays a driver's order for a layout, in microseconds. It follows the engines' rules, but keeps one clock for all
 * the ranks that have the same components, since a search tries millions of layouts. Such a group is a set of bits.
 */
final class DriverClocks {
    /** Whole cycles of at least so many steps are replayed, so that the start counts for little. */
    private static final int FEWEST_STEPS = 12;

    private final List<String> names;
    private final int steps;
    private final double days;

    /** For each entry of each step, its components, and for a run the days that it covers. */
    private final int[] members;

    private final double[] covered;

    DriverClocks(Sequence sequence) {
        names = sequence.components();
        steps = sequence.cycle() * ((FEWEST_STEPS - 1) / sequence.cycle() + 1);
        days = steps * sequence.stepSeconds() / Sequence.DAY;
        List<Sequence.Entry> unrolled = IntStream.range(0, steps)
                .boxed()
                .flatMap(step -> sequence.entries().stream().filter(entry -> step % entry.every() == entry.at()))
                .toList();
        members = unrolled.stream()
                .mapToInt(entry -> entry.components().stream()
                        .mapToInt(name -> 1 << names.indexOf(name))
                        .sum())
                .toArray();
        covered = unrolled.stream()
                .mapToDouble(entry -> entry.share() * entry.every() * sequence.stepSeconds() / Sequence.DAY)
                .toArray();
    }

    /** The components, in the order of their bits. */
    List<String> names() {
        return names;
    }

    int steps() {
        return steps;
    }

    /** The entries that one replay goes through. */
    int length() {
        return members.length;
    }

    /** The groups of a layout. With {@code wholeCores}, a component also has the ranks between its own. */
    int[] groups(List<Slot> slots, boolean wholeCores) {
        List<Slot> used = slots.stream()
                .map(slot -> wholeCores ? new Slot(slot.ranks() * slot.stride(), 1, slot.first(), 1) : slot)
                .toList();
        return IntStream.range(0, used.stream().mapToInt(Slot::end).max().orElseThrow())
                .map(rank -> IntStream.range(0, used.size())
                        .map(n -> used.get(n).contains(rank) ? 1 << n : 0)
                        .sum())
                .distinct()
                .toArray();
    }

    /** The seconds for a simulated day, if each component takes so many. */
    double time(double[] seconds, int[] groups) {
        double[] now = new double[groups.length];
        for (int entry = 0; entry < members.length; entry++) {
            int some = members[entry];
            double work = covered[entry] * seconds[Integer.numberOfTrailingZeros(some)];
            double last = 0;
            for (int group = 0; group < now.length; group++) {
                if ((groups[group] & some) != 0) {
                    now[group] += work;
                    last = now[group] > last ? now[group] : last;
                }
            }
            for (int group = 0; group < now.length && covered[entry] == 0; group++) {
                now[group] = (groups[group] & some) != 0 ? last : now[group];
            }
        }
        return StatUtils.max(now) / days;
    }
}
