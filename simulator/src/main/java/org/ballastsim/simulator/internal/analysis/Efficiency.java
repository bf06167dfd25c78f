package org.ballastsim.simulator.internal.analysis;

import java.util.OptionalDouble;

/**
 * Where parallel efficiency is lost, from the ranks' seconds of compute and the run time with and without the cost of
 * communication. Each efficiency is a ratio from 0 to 1, or empty with nothing to divide by.
 */
public record Efficiency(double meanCompute, double maxCompute, double freeTime, double time) {
    public static OptionalDouble ratio(double part, double whole) {
        return whole > 0 ? OptionalDouble.of(part / whole) : OptionalDouble.empty();
    }

    /** The product of load balance, serialisation and transfer. */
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
