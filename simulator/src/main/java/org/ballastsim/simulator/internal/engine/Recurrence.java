package org.ballastsim.simulator.internal.engine;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/**
 * Finds when the ranks' clocks, relative to one another, come back to what they were some turns of a loop before. The
 * rules only add and take maxima, so from then on every such period is the same, but later.
 *
 * <p>It keeps one earlier state, and takes a new one after 1, 2, 4 and more turns, as in Brent's search for a cycle.
 */
final class Recurrence {
    private final long[] now;
    private final long[] wireFree;
    private long[] leads = new long[0];

    /** Empty for as long as no wire has been seen busy. */
    private long[] backlogs = new long[0];

    private int keptAt;
    private long keptFor;

    Recurrence(long[] now, long[] wireFree) {
        this.now = now;
        this.wireFree = wireFree;
    }

    /** Looks at the clocks before a turn, and gives the turns since they last stood so, or 0. */
    int period(int turn) {
        if (keptFor > 0 && matches()) {
            return turn - keptAt;
        }
        if (turn - keptAt >= keptFor) {
            keep();
            keptAt = turn;
            keptFor = Math.max(1, 2 * keptFor);
        }
        return 0;
    }

    /** A wire that is free by now delays nothing, however long it has been so. */
    private long backlog(int rank) {
        return Math.max(0, wireFree[rank] - now[rank]);
    }

    private boolean matches() {
        for (int rank = 0; rank < now.length; rank++) {
            if (now[rank] - now[0] != leads[rank] || backlog(rank) != (backlogs.length == 0 ? 0 : backlogs[rank])) {
                return false;
            }
        }
        return true;
    }

    private void keep() {
        leads = LongArrays.ensureCapacity(leads, now.length);
        Arrays.setAll(leads, rank -> now[rank] - now[0]);
        if (!FreeWireExchange.areFree(now, wireFree)) {
            backlogs = LongArrays.ensureCapacity(backlogs, now.length);
        }
        Arrays.setAll(backlogs, this::backlog);
    }
}
