package org.ballastsim.mpi.internal.rank;

/**
 * One comparison of a rank's clock with rank 0's, in nanoseconds. When the rank's clock read {@code at}, it was ahead
 * by {@code offset}. The next run begins when rank 0's clock reads {@code start}.
 */
record ClockSync(long at, long offset, long start) {
    private static final int ROUND_TRIPS = 8;
    private static final long LEAST_NOTICE = 1_000_000;

    /** Rank 0 reads each other clock in turn, and then names a time that all will hear of before it comes. */
    static ClockSync agree(ControlChannel control) {
        long began = System.nanoTime();
        long offset = 0;
        if (control.rank() == 0) {
            for (int rank = 1; rank < control.size(); rank++) {
                control.send(rank, offsetOf(rank, control));
            }
        } else {
            for (int trip = 0; trip < ROUND_TRIPS; trip++) {
                control.receive(0);
                control.send(0, System.nanoTime());
            }
            offset = control.receive(0);
        }
        long now = System.nanoTime();
        return new ClockSync(
                now, offset, control.share(now + LEAST_NOTICE + Math.min(100 * LEAST_NOTICE, (now - began) / 4)));
    }

    /** Each round trip bounds the offset from both sides. Ranks on one node share a clock, so 0 is taken if it fits. */
    private static long offsetOf(int rank, ControlChannel control) {
        long least = Long.MIN_VALUE;
        long most = Long.MAX_VALUE;
        for (int trip = 0; trip < ROUND_TRIPS; trip++) {
            long asked = System.nanoTime();
            control.send(rank, 0);
            long answer = control.receive(rank);
            least = Math.max(least, answer - System.nanoTime());
            most = Math.min(most, answer - asked);
        }
        return least <= 0 && 0 <= most ? 0 : least + (most - least) / 2;
    }

    /** The time from the start to a reading of this rank's clock, which drifts evenly until the next cue. */
    long sinceStart(long reading, ClockSync next) {
        double drift = (double) (next.offset - offset) / (double) (next.at - at);
        return reading - offset - Math.round(drift * (double) (reading - at)) - start;
    }
}
