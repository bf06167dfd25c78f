package org.ballastsim.simulator.internal.schedule;

import org.ballastsim.simulator.input.BadInputException;

/** Simulated time: whole picoseconds in a long, so that sums are exact in any order. */
public final class Picoseconds {
    public static final double PER_SECOND = 1e12;

    /** 100 days, a little under what a long holds. */
    public static final long LIMIT = 100L * 86_400 * 1_000_000_000_000L;

    private Picoseconds() {}

    /** Rounds to the nearest. Times too long to hold become the largest long, which any clock then refuses. */
    public static long of(double seconds) {
        return Math.round(seconds * PER_SECOND);
    }

    /** The time to move so many bytes, to the nearest picosecond. */
    public static long toMove(double bytes, double bytesPerSecond) {
        return Math.round(bytes * PER_SECOND / bytesPerSecond);
    }

    /** The larger of two times, with no branch: which one wins is too irregular for the processor to guess. */
    public static long later(long a, long b) {
        long lead = a - b;
        return a - (lead & (lead >> 63));
    }

    public static double toSeconds(double picoseconds) {
        return picoseconds / PER_SECOND;
    }

    public static double toSeconds(long picoseconds) {
        return picoseconds / PER_SECOND;
    }

    public static BadInputException tooLong() {
        return new BadInputException("the predicted time is more than the limit of 100 days; check the units of the"
                + " costs and the machine, or simulate fewer steps");
    }
}
