package org.ballastsim.simulator.internal.limit;

import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;

/** The sizes beyond which input is refused at once. */
public final class Limits {
    public static final int CELLS = 200_000_000;
    public static final int RANKS = 4_194_304;
    public static final int PHASE_DEPTH = 32;
    public static final int EXPRESSION_DEPTH = 200;
    public static final int SCENARIO_BYTES = 16 << 20;
    public static final long UNPACKED_BYTES = 4L << 30;

    /** The longest array that every JVM can make. */
    public static final int ARRAY = Integer.MAX_VALUE - 8;

    private Limits() {}

    public static int cells(double count, Place place) {
        return atMost(CELLS, count, "cells", place);
    }

    public static int ranks(double count, Place place) {
        return atMost(RANKS, count, "ranks", place);
    }

    private static int atMost(int limit, double count, String things, Place place) {
        if (count > limit) {
            throw new BadInputException(
                    place,
                    Wording.number(count) + " " + things + " are more than the limit of " + Wording.number(limit));
        }
        return (int) count;
    }
}
