package org.ballastsim.simulator.internal.replay;

import java.math.BigInteger;

/**
 * How often something inside nested loops runs: {@code repeats} times in each time step whose number leaves {@code at}
 * when divided by {@code every}, from step {@code first} up to, but without, {@code steps}.
 */
public record Frequency(int first, int steps, int every, int at, double repeats) {
    /** Once in every time step. */
    public Frequency(int steps) {
        this(0, steps, 1, 0, 1);
    }

    /** A loop whose steps are never among these has no repeats. */
    public Frequency inside(int repeat, int loopEvery, int loopAt) {
        int common =
                BigInteger.valueOf(every).gcd(BigInteger.valueOf(loopEvery)).intValue();
        // The first step that suits both follows from the Chinese remainder theorem.
        BigInteger turns = BigInteger.valueOf(loopEvery / common);
        long skipped = BigInteger.valueOf(every / common)
                .modInverse(turns)
                .multiply(BigInteger.valueOf((loopAt - at) / common))
                .mod(turns)
                .longValue();
        long both = at + skipped * every;
        boolean meet = (loopAt - at) % common == 0 && both < Integer.MAX_VALUE;
        return new Frequency(
                first,
                steps,
                (int) Math.min(Integer.MAX_VALUE, turns.longValue() * every),
                meet ? (int) both : 0,
                meet ? repeats * repeat : 0);
    }

    public Frequency during(int from, int to) {
        return new Frequency(Math.max(first, from), Math.min(steps, to), every, at, repeats);
    }

    public boolean runsIn(int step) {
        return step % every == at;
    }

    /** How many of its time steps come before one, from step 0 on. */
    public long stepsBefore(int step) {
        return ((long) step - at + every - 1) / every;
    }

    public double runs() {
        return repeats * (double) Math.max(0, stepsBefore(steps) - stepsBefore(first));
    }
}
