package org.ballastsim.simulator.internal.replay;

import java.math.BigInteger;

/**
 * How often something inside nested loops runs: {@code repeats} times in each time step whose number divides by {@code
 * every}, from step {@code first} up to, but without, {@code steps}.
 */
public record Frequency(int first, int steps, int every, double repeats) {
    /** Once in every time step. */
    public Frequency(int steps) {
        this(0, steps, 1, 1);
    }

    public Frequency inside(int repeat, int loopEvery) {
        long common =
                BigInteger.valueOf(every).gcd(BigInteger.valueOf(loopEvery)).longValue();
        return new Frequency(
                first, steps, (int) Math.min(Integer.MAX_VALUE, every / common * loopEvery), repeats * repeat);
    }

    public Frequency during(int from, int to) {
        return new Frequency(Math.max(first, from), Math.min(steps, to), every, repeats);
    }

    public double runs() {
        return repeats * Math.max(0, Math.ceil((double) steps / every) - Math.ceil((double) first / every));
    }
}
