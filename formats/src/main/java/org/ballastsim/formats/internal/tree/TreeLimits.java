package org.ballastsim.formats.internal.tree;

import java.util.Map;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;

/** The limits and rules that hold for a tree of settings, whichever syntax it is written in. */
final class TreeLimits {
    /** Enough for regions at their limit, which take two levels each, to be refused in their own words. */
    private static final int DEEPEST = 4 * Limits.PHASE_DEPTH;

    /** A few lines of aliases can stand for billions of values. */
    private static final long MOST_VALUES = 500_000;

    private TreeLimits() {}

    static void checkCount(long values, Place place) {
        if (values > MOST_VALUES) {
            throw new BadInputException(
                    place,
                    "with any aliases written out, the scenario has more than the limit of "
                            + Wording.count(MOST_VALUES, "value"));
        }
    }

    static void checkDepth(int depth, Place place) {
        if (depth > DEEPEST) {
            throw new BadInputException(
                    new Place(place.source(), place.line(), ""),
                    "this is nested too deeply; the limit for phases is " + Limits.PHASE_DEPTH + " regions");
        }
    }

    static void put(Map<String, Setting> entries, String key, Setting value, Place place) {
        Setting earlier = entries.putIfAbsent(key, value);
        if (earlier != null) {
            int line = earlier.place().line();
            throw new BadInputException(
                    place,
                    "the key " + Wording.quote(key) + " is repeated" + (line > 0 ? " from line " + line : "")
                            + "; remove one");
        }
    }
}
