package org.ballastsim.simulator.internal.engine;

import java.math.BigInteger;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.Schedule;

/**
 * The time steps over which a schedule repeats itself.
 *
 * @param cycle the steps after which every rare phase has come round again; 0 if some cost follows the step
 * @param changes the steps in which a part of the schedule begins or ends, in rising order
 */
record SteadySteps(long cycle, NavigableSet<Integer> changes) {
    static SteadySteps of(Schedule schedule) {
        NavigableSet<Integer> changes = new TreeSet<>(List.of(schedule.steps()));
        long cycle = cycle(schedule.body(), changes);
        changes.removeIf(step -> step > schedule.steps());
        return new SteadySteps(cycle > schedule.steps() ? 0 : cycle, changes);
    }

    private static long cycle(List<Part> body, Set<Integer> changes) {
        long cycle = 1;
        for (Part part : body) {
            if (part instanceof Part.Loop loop) {
                cycle = common(cycle, common(loop.every(), cycle(loop.body(), changes)));
            } else if (part instanceof Part.During during) {
                changes.addAll(List.of(during.from(), during.to()));
                cycle = common(cycle, cycle(during.body(), changes));
            } else if (part instanceof Part.Varying) {
                return 0;
            }
        }
        return cycle;
    }

    /** The least common multiple, or 0 if that is longer than any run. */
    private static long common(long a, long b) {
        long multiple = a == 0 || b == 0
                ? 0
                : a / BigInteger.valueOf(a).gcd(BigInteger.valueOf(b)).longValue() * b;
        return multiple > Integer.MAX_VALUE ? 0 : multiple;
    }

    /** The first step after this one in which the schedule changes, or the run ends. */
    int until(int step) {
        return Objects.requireNonNull(changes.higher(step));
    }
}
