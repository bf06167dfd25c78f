package org.ballastsim.scenarios.internal.document;

import java.util.Map;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Limits;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;

/** The limits and rules that hold for a tree of settings, whichever syntax it is written in. */
final class Nesting {
    /** Enough for regions at their limit, which take two levels each, to be refused in their own words. */
    private static final int DEEPEST = 4 * Limits.PHASE_DEPTH;

    /** A few lines of aliases can stand for billions of values. */
    private static final long MOST_VALUES = 500_000;

    private Nesting() {}

    static void checkCount(long values, Place place) {
        if (values > MOST_VALUES) {
            throw place.error("with any aliases written out, the scenario has more than the limit of "
                    + Wording.count(MOST_VALUES, "value"));
        }
    }

    static void checkDepth(int depth, Place place) {
        if (depth > DEEPEST) {
            throw new Place(place.source(), place.line(), "")
                    .error("this is nested too deeply; the limit for phases is " + Limits.PHASE_DEPTH + " regions");
        }
    }

    static void put(Map<String, Setting> entries, String key, Setting value, Place place) {
        Setting earlier = entries.putIfAbsent(key, value);
        if (earlier != null) {
            int line = earlier.place().line();
            throw place.error("the key " + Wording.quote(key) + " is repeated" + (line > 0 ? " from line " + line : "")
                    + "; remove one");
        }
    }
}
