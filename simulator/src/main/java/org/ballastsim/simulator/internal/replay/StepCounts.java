package org.ballastsim.simulator.internal.replay;

import java.util.List;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;

/** Counts how often each step of a schedule runs, without running it. */
public final class StepCounts {
    /** Receives the steps of a schedule. */
    @FunctionalInterface
    public interface Visitor {
        /** A step that {@code varies} stands for its like in every time step, and is the one of time step 0. */
        void visit(Step step, double runs, boolean varies);
    }

    private StepCounts() {}

    public static void forEach(Schedule schedule, Visitor visitor) {
        forEach(schedule.body(), new Frequency(schedule.steps()), false, visitor);
    }

    private static void forEach(List<Part> body, Frequency frequency, boolean varies, Visitor visitor) {
        for (Part part : body) {
            if (part instanceof Step step) {
                visitor.visit(step, frequency.runs(), varies);
            } else if (part instanceof Part.Loop loop && loop.repeat() > 0) {
                forEach(loop.body(), frequency.inside(loop.repeat(), loop.every(), loop.at()), varies, visitor);
            } else if (part instanceof Part.During during) {
                forEach(during.body(), frequency.during(during.from(), during.to()), varies, visitor);
            } else if (part instanceof Part.Varying varying) {
                forEach(varying.inStep().apply(0), frequency, true, visitor);
            }
        }
    }

    /** How many steps a replay goes through. */
    public static double steps(Schedule schedule) {
        double[] total = new double[1];
        forEach(schedule, (step, runs, varies) -> total[0] += runs);
        return total[0];
    }
}
