package org.ballastsim.scenarios.internal.run;

import java.util.List;
import java.util.Map;

/**
 * What some changes do to a script: a line for each phase of the parts that they touch, before and after. The {@code
 * extras} are the figures that only some variants have, by their keys in JSON.
 */
public record ChangeSummary(List<Entry> changes, List<String> before, List<String> after, Map<String, Double> extras) {
    /** A change as YAML, and what the real code must satisfy for it to be legal. */
    public record Entry(String change, String requires) {}

    public ChangeSummary with(Map<String, Double> figures) {
        return new ChangeSummary(changes, before, after, figures);
    }
}
