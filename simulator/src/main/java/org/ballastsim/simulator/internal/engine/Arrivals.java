package org.ballastsim.simulator.internal.engine;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Counts the ranks that come to a meeting, or start a non-blocking collective, in the event engine. */
final class Arrivals {
    static final Arrivals NONE = new Arrivals(0);

    private final IntArrayList sleepers = new IntArrayList();
    private int missing;
    private long last;

    Arrivals(int expected) {
        missing = expected;
    }

    /** The last to come wakes those that wait. */
    void add(long time, IntArrayList runnable) {
        if (missing > 0) {
            last = Math.max(last, time);
            if (--missing == 0) {
                runnable.addAll(sleepers);
            }
        }
    }

    /** If not, the rank sleeps until they have. */
    boolean haveAllCome(int rank) {
        if (missing > 0) {
            sleepers.add(rank);
        }
        return missing == 0;
    }

    long last() {
        return last;
    }
}
