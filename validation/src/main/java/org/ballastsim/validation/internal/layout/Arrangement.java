package org.ballastsim.validation.internal.layout;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A set of layouts, as a search narrows it down. Each component has a span of its counts left. Of two components, one
 * may lie wholly before the other, or they share ranks, or that is still open. Sets of components are sets of bits.
 */
final class Arrangement {
    /** The first and the last of each component's counts that are left, by their numbers. */
    final int[] low;

    final int[] high;

    private final int[] before;
    private final int[] shares;

    Arrangement(int[] low, int[] high) {
        this(low, high, new int[low.length], new int[low.length]);
    }

    private Arrangement(int[] low, int[] high, int[] before, int[] shares) {
        this.low = low;
        this.high = high;
        this.before = before;
        this.shares = shares;
    }

    Arrangement copy() {
        return new Arrangement(low.clone(), high.clone(), before.clone(), shares.clone());
    }

    boolean isBefore(int a, int b) {
        return (before[b] >> a & 1) != 0;
    }

    boolean isOpen(int a, int b) {
        return !isBefore(a, b) && !isBefore(b, a) && (shares[a] >> b & 1) == 0;
    }

    boolean hasOrder() {
        return Arrays.stream(before).anyMatch(some -> some != 0);
    }

    Arrangement sharing(int a, int b) {
        Arrangement next = copy();
        next.shares[a] |= 1 << b;
        next.shares[b] |= 1 << a;
        return next;
    }

    /** Empty if that would part two that share ranks. */
    Optional<Arrangement> placing(int first, int second) {
        Arrangement next = copy();
        for (int n = 0; n < before.length; n++) {
            if (n == second || isBefore(second, n)) {
                next.before[n] |= before[first] | 1 << first;
            }
        }
        return Optional.of(next)
                .filter(any -> IntStream.range(0, before.length).allMatch(n -> (next.before[n] & shares[n]) == 0));
    }

    /** Where components of these widths start if all lie as near as they can to the first rank, or else to the last. */
    long[] starts(long[] widths, boolean fromFirst) {
        long[] starts = new long[widths.length];
        for (int pass = 1; pass < widths.length; pass++) {
            for (int a = 0; a < widths.length; a++) {
                for (int b = 0; b < widths.length; b++) {
                    if (fromFirst ? isBefore(a, b) : isBefore(b, a)) {
                        starts[b] = Math.max(starts[b], starts[a] + widths[a]);
                    }
                }
            }
        }
        return starts;
    }

    /**
     * The largest sets of components that all share ranks with one another. Spans that meet in pairs have a rank in
     * common.
     */
    int[] groups() {
        var found = new IntArrayList();
        extend(0, (1 << shares.length) - 1, 0, found);
        return found.toIntArray();
    }

    /** This is the search for cliques of Bron and Kerbosch, on bits. */
    private void extend(int group, int candidates, int tried, IntArrayList found) {
        if ((candidates | tried) == 0) {
            found.add(group);
        }
        for (int left = candidates; left != 0; left &= left - 1) {
            int next = Integer.numberOfTrailingZeros(left);
            extend(group | 1 << next, left & shares[next], (tried | (candidates & ~left)) & shares[next], found);
        }
    }
}
