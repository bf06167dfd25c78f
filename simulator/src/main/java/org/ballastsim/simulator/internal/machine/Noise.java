package org.ballastsim.simulator.internal.machine;

import it.unimi.dsi.fastutil.HashCommon;

/**
 * Disturbances. Each is a hash of the seed and of where it strikes, so it does not depend on the order in which an
 * engine asks for it.
 *
 * @param seed picks one of the possible runs
 * @param jitter the standard deviation of each piece of work, as a share of it
 * @param period the time from one interruption of a rank to its next
 * @param pause the length of an interruption, which is less than the period
 * @param slowShare the chance that a node is slow
 * @param slowdown how much longer work takes on such a node, as a share
 * @param background the mean delay that other jobs' traffic adds to a message between nodes
 */
public record Noise(
        long seed, double jitter, long period, long pause, double slowShare, double slowdown, long background) {
    public static final Noise NONE = new Noise(0, 0, 1, 0, 0, 0, 0);

    private static final int JITTER = 1;
    private static final int ANGLE = 2;
    private static final int PHASE = 3;
    private static final int SLOW = 4;
    private static final int TRAFFIC = 5;

    public Noise withSeed(long other) {
        return new Noise(other, jitter, period, pause, slowShare, slowdown, background);
    }

    Noise withoutBackground() {
        return new Noise(seed, jitter, period, pause, slowShare, slowdown, 0);
    }

    /** Whether it strikes in the same way at all times, as slow nodes do. */
    public boolean isSteady() {
        return jitter == 0 && pause == 0 && background == 0;
    }

    public boolean disturbsWork() {
        return jitter > 0 || pause > 0 || slowShare > 0;
    }

    /** How long a piece of work really takes. {@code serial} counts the pieces, and it starts at {@code start}. */
    public long work(long planned, long start, int rank, int node, long serial) {
        double factor = uniform(SLOW, node, 0) < slowShare ? 1 + slowdown : 1;
        if (jitter > 0 && planned > 0) {
            // Log-normal with a mean of 1, so that work is never negative and is right on average.
            double variance = StrictMath.log1p(jitter * jitter);
            double normal = Math.sqrt(-2 * StrictMath.log(1 - uniform(JITTER, rank, serial)))
                    * StrictMath.cos(2 * Math.PI * uniform(ANGLE, rank, serial));
            factor *= StrictMath.exp(Math.sqrt(variance) * normal - variance / 2);
        }
        long busy = factor == 1 ? planned : Math.round((double) planned * factor);
        return pause == 0 || busy == 0 ? busy : interrupted(busy, start, rank);
    }

    /** A rank is away for the first {@code pause} of each period, and each rank's periods have their own offset. */
    private long interrupted(long busy, long start, int rank) {
        long into = (start % period + (long) (uniform(PHASE, rank, 0) * (double) period)) % period;
        long usable = period - pause;
        long pauses = (Math.addExact(Math.max(0, into - pause), busy) - 1) / usable;
        return Math.addExact(Math.addExact(Math.max(0, pause - into), busy), Math.multiplyExact(pauses, pause));
    }

    /** The exponential delay of one message between nodes. {@code serial} counts the posts and rounds. */
    public long delay(int from, int to, long serial) {
        return Math.round(-StrictMath.log(1 - uniform(TRAFFIC, (long) from << Integer.SIZE | to, serial))
                * (double) background);
    }

    private double uniform(int use, long where, long serial) {
        long bits =
                HashCommon.murmurHash3(HashCommon.murmurHash3(HashCommon.murmurHash3(8 * seed + use) + where) + serial);
        return (double) (bits >>> 11) * 0x1p-53;
    }
}
