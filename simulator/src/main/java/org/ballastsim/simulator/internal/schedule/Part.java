package org.ballastsim.simulator.internal.schedule;

import java.util.List;
import java.util.function.IntFunction;
import org.ballastsim.simulator.schedule.Activity;

/** A part of a schedule: a step, or a way of arranging steps. */
public sealed interface Part extends Activity permits Step, Part.Loop, Part.During, Part.Varying {
    /**
     * Runs its body {@code repeat} times, in the time steps whose number leaves {@code at} when divided by {@code
     * every}.
     */
    record Loop(int repeat, int every, int at, List<Part> body) implements Part {
        public Loop {
            body = List.copyOf(body);
        }

        public Loop(int repeat, int every, List<Part> body) {
            this(repeat, every, 0, body);
        }

        public boolean runsIn(int timeStep) {
            return timeStep % every == at;
        }
    }

    /** Runs its body in the time steps from {@code from} up to, but without, {@code to}. */
    record During(int from, int to, List<Part> body) implements Part {}

    /** Parts that depend on the number of the time step, and on nothing else. */
    record Varying(IntFunction<List<Part>> inStep) implements Part {}

    /** The parts that a function gives for each time step, computed just once unless they vary. */
    static List<Part> perStep(boolean varies, IntFunction<List<Part>> inStep) {
        return varies ? List.of(new Varying(inStep)) : inStep.apply(0);
    }

    /** Every activity is a part. */
    static List<Part> of(List<Activity> activities) {
        return activities.stream().map(Part.class::cast).toList();
    }
}
