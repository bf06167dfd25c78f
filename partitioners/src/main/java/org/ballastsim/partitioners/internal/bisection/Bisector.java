package org.ballastsim.partitioners.internal.bisection;

import java.util.function.ToIntFunction;

/** A way to line up part of a domain's items so that cutting the line in two gives a short border. */
interface Bisector {
    /**
     * Divides the items at the positions from {@code from} up to {@code to}, which earlier calls left together.
     *
     * @param balance gives, for an order of the items, the position at which to cut it
     * @return the position of the cut
     */
    int bisect(int from, int to, ToIntFunction<int[]> balance);

    /** The items, with each part that a bisection made together. */
    int[] order();
}
