package org.ballastsim.simulator.internal.analysis;

import java.util.OptionalDouble;

/**
 * Where parallel efficiency is lost. Each is a ratio from 0 to 1, or empty with nothing to divide by.
 *
 * @param meanCompute the mean over the ranks of their seconds of compute
 * @param maxCompute the most
 * @param freeTime the run time if all communication were free
 * @param time the run time
 */
public record Efficiency(double meanCompute, double maxCompute, double freeTime, double time) {
    public static OptionalDouble ratio(double part, double whole) {
        return whole > 0 ? OptionalDouble.of(part / whole) : OptionalDouble.empty();
    }

    /** The product of the other three. */
    public OptionalDouble parallel() {
        return ratio(meanCompute, time);
    }

    /** Lost because ranks have different totals of work. */
    public OptionalDouble loadBalance() {
        return ratio(meanCompute, maxCompute);
    }

    /** Lost because ranks take turns to be slow. */
    public OptionalDouble serialisation() {
        return ratio(maxCompute, freeTime);
    }

    /** Lost to the network and the library. */
    public OptionalDouble transfer() {
        return ratio(freeTime, time);
    }
}
