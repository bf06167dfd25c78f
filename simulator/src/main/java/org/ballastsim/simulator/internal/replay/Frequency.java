package org.ballastsim.simulator.internal.replay;

import java.math.BigInteger;

/**
 * How often something inside nested loops runs.
 *
 * @param steps the time steps of the run
 * @param every it runs in those whose number divides by this, which is at most {@code steps}
 * @param repeats how many times in each of them
 */
public record Frequency(int steps, int every, double repeats) {
    /** Once in every time step. */
    public Frequency(int steps) {
        this(steps, 1, 1);
    }

    public Frequency inside(int repeat, int loopEvery) {
        long common =
                BigInteger.valueOf(every).gcd(BigInteger.valueOf(loopEvery)).longValue();
        return new Frequency(steps, (int) Math.min(steps, every / common * loopEvery), repeats * repeat);
    }

    public double runs() {
        return repeats * Math.ceil((double) steps / every);
    }
}
