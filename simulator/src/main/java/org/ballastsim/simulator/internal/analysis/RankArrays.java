package org.ballastsim.simulator.internal.analysis;

import org.ballastsim.simulator.internal.replay.RankRanges;

/** Arithmetic on arrays with one time for each rank. */
final class RankArrays {
    private RankArrays() {}

    /** The sum of the times. It is a double, since the sum of many clocks may not fit a long. */
    static double sum(long[] times) {
        double sum = 0;
        for (long time : times) {
            sum += (double) time;
        }
        return sum;
    }

    /** The rank with the largest time; on a tie, the lowest. */
    static int largest(long[] times) {
        int largest = 0;
        for (int rank = 1; rank < times.length; rank++) {
            if (times[rank] > times[largest]) {
                largest = rank;
            }
        }
        return largest;
    }

    static double sumOfDurations(long[] entry, long[] exit) {
        double sum = 0;
        for (int rank = 0; rank < entry.length; rank++) {
            sum += (double) (exit[rank] - entry[rank]);
        }
        return sum;
    }

    static void addDurations(long[] total, long[] entry, long[] exit, long times) {
        RankRanges.forEach(total.length, (from, to) -> {
            for (int rank = from; rank < to; rank++) {
                total[rank] += times * (exit[rank] - entry[rank]);
            }
        });
    }

    static void add(long[] total, long[] more, long times) {
        RankRanges.forEach(total.length, (from, to) -> {
            for (int rank = from; rank < to; rank++) {
                total[rank] += times * more[rank];
            }
        });
    }
}
