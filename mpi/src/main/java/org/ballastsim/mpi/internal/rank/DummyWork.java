package org.ballastsim.mpi.internal.rank;

import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/** Dummy work: it spins on the clock, or sleeps, until a deadline. */
final class DummyWork {
    /** Only another process can cause a pause of so many nanoseconds between two readings of the clock. */
    private static final long GAP = 50_000;

    /** Work of fewer nanoseconds than this is spun, since a sleep cannot be so short. */
    private static final long SHORTEST_SLEEP = 200_000;

    private final boolean sleeps;
    private final Heartbeat heartbeat;
    private long reading;
    private long oversleep;
    private long lost;

    DummyWork(boolean sleeps, Heartbeat heartbeat) {
        this.sleeps = sleeps;
        this.heartbeat = heartbeat;
    }

    boolean sleeps() {
        return sleeps;
    }

    /** Measures by how much a deadline is overshot on average, so that work can aim short by that. */
    void calibrate() {
        long fastest = Long.MAX_VALUE;
        long[] naps = new long[9];
        for (int trial = 0; trial < naps.length; trial++) {
            long start = System.nanoTime();
            long now = start;
            for (int n = 0; n < 1000; n++) {
                now = System.nanoTime();
            }
            fastest = Math.min(fastest, (now - start) / 1000);
            if (sleeps) {
                LockSupport.parkNanos(SHORTEST_SLEEP);
                naps[trial] = Math.max(0, System.nanoTime() - now - SHORTEST_SLEEP);
            }
        }
        reading = fastest;
        Arrays.sort(naps);
        oversleep = Math.min(SHORTEST_SLEEP, naps[naps.length / 2]);
    }

    /** Works from {@code start}, which has just been read from the clock, and gives the time at which it stopped. */
    long work(long start, long time) {
        long now = start;
        long deadline = start + time - reading / 2;
        heartbeat.busyUntil(deadline);
        if (sleeps && time >= SHORTEST_SLEEP) {
            for (; now < deadline - oversleep; now = System.nanoTime()) {
                LockSupport.parkNanos(deadline - oversleep - now);
            }
            lost += Math.max(0, now - deadline);
        }
        while (now < deadline) {
            long before = now;
            now = System.nanoTime();
            lost += now - before > GAP ? now - before : 0;
        }
        return now;
    }

    /** For how long it has been kept from working since this was last asked. */
    long takeLost() {
        long sum = lost;
        lost = 0;
        return sum;
    }
}
