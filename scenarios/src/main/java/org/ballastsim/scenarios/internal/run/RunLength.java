package org.ballastsim.scenarios.internal.run;

import java.util.OptionalDouble;

/** How much of the model's time a run covers: its time steps, and the seconds in each if those are known. */
public record RunLength(int steps, OptionalDouble stepLength) {
    /** As climate models count them. */
    public static final double DAYS_A_YEAR = 365;

    /** This span as a multiple of another. Unless both know their step length, their steps count as equal. */
    public double over(RunLength other) {
        double ratio = (double) steps / other.steps;
        return stepLength.isPresent() && other.stepLength.isPresent()
                ? ratio * stepLength.getAsDouble() / other.stepLength.getAsDouble()
                : ratio;
    }
}
