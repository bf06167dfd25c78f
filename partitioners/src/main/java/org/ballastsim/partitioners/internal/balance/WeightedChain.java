package org.ballastsim.partitioners.internal.balance;

import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/**
 * Weighted items in a row, to be cut into contiguous pieces. The load of a piece is its share of the row's weight; with
 * several weights, the largest of its shares.
 */
public final class WeightedChain {
    private final double[][] totals;
    private final int items;

    /** Takes, for each kind of weight, the running total before each item and after the last. */
    public WeightedChain(double[][] totals) {
        this.totals = totals;
        items = totals[0].length - 1;
    }

    double load(int from, int to) {
        double load = 0;
        for (double[] total : totals) {
            if (total[items] > 0) {
                load = Math.max(load, (total[to] - total[from]) / total[items]);
            }
        }
        return load;
    }

    /**
     * Cuts the row so that the largest load is as small as it can be. Of the many ways to do that, it takes one that
     * spreads the rest evenly, and leaves no piece empty while there are items enough.
     *
     * @param most the most items that a piece may have; {@code pieces} times this must cover the row
     * @return where each piece starts, and last of all the number of items
     */
    public int[] cut(int pieces, int most) {
        double limit = bottleneck(pieces, most);
        int[] cuts = new int[pieces + 1];
        cuts[pieces] = items;
        // First, for each cut, the earliest place from which the pieces after it can still take the rest.
        for (int piece = pieces - 1; piece > 0; piece--) {
            int end = cuts[piece + 1];
            cuts[piece] = first(Math.max(0, end - most), end, start -> load(start, end) <= limit);
        }
        for (int piece = 1; piece < pieces; piece++) {
            int start = cuts[piece - 1];
            int piecesAfter = pieces - piece;
            int earliest = Math.max(cuts[piece], Math.min(items, start + 1));
            int latest = Math.max(earliest, Math.min(reach(start, limit, most), items - piecesAfter));
            cuts[piece] = divide(start, 1, piecesAfter, earliest, latest);
        }
        return cuts;
    }

    /**
     * The least possible largest load, by exact bisection (Pinar and Aykanat, "Fast optimal load balancing algorithms
     * for 1D partitioning", 2004): after each trial, the bound moves on to a load that some piece really has.
     */
    private double bottleneck(int pieces, int most) {
        double low = 0;
        double high = 1;
        while (low < high) {
            double trial = Math.min((low + high) / 2, Math.nextDown(high));
            double largest = 0;
            double leastToGrow = high;
            int start = 0;
            for (int piece = 0; piece < pieces && start < items; piece++) {
                int end = reach(start, trial, most);
                largest = Math.max(largest, load(start, end));
                if (end < items && end - start < most) {
                    leastToGrow = Math.min(leastToGrow, load(start, end + 1));
                }
                start = end;
            }
            if (start == items) {
                high = largest;
            } else {
                low = leastToGrow;
            }
        }
        return high;
    }

    /** The end of the longest piece from {@code start} that keeps within both limits. */
    private int reach(int start, double limit, int most) {
        int furthest = start + Math.min(most, items - start);
        return first(start, furthest, end -> load(start, end + 1) > limit);
    }

    /**
     * The cut, from {@code earliest} to {@code latest}, that shares the items from {@code start} most evenly between so
     * many pieces before it and so many after. Where weightless items leave a choice, it evens out their number.
     */
    public int divide(int start, int before, int after, int earliest, int latest) {
        IntToDoubleFunction excess = cut -> load(start, cut) * after - load(cut, items) * before;
        IntToDoubleFunction worst = cut -> Math.max(load(start, cut) * after, load(cut, items) * before);
        int best = first(earliest, latest, cut -> excess.applyAsDouble(cut) >= 0);
        if (best > earliest && worst.applyAsDouble(best - 1) < worst.applyAsDouble(best)) {
            best--;
        }
        int chosen = best;
        int low = first(earliest, chosen, cut -> load(cut, chosen) == 0);
        int high = first(chosen, latest, cut -> load(chosen, cut + 1) > 0);
        long byCount = start + (long) (items - start) * before / (before + after);
        return (int) Math.max(low, Math.min(high, byCount));
    }

    /** The first number from {@code low} to pass a test that all later ones pass too; {@code high} is not tried. */
    private static int first(int low, int high, IntPredicate test) {
        int from = low;
        int to = high;
        while (from < to) {
            int middle = (from + to) >>> 1;
            if (test.test(middle)) {
                to = middle;
            } else {
                from = middle + 1;
            }
        }
        return from;
    }
}
