package org.ballastsim.scenarios.internal.run;

import java.util.List;
import java.util.Map;

/**
 * What some changes do to a script, for a report.
 *
 * @param changes the changes
 * @param before a line for each phase in the parts that they touch
 * @param after what those parts become
 * @param extras the figures that only some variants have, by their keys in JSON
 */
public record ChangeSummary(List<Entry> changes, List<String> before, List<String> after, Map<String, Double> extras) {
    /** A change as YAML, and what the real code must satisfy for it to be legal. */
    public record Entry(String change, String requires) {}

    public ChangeSummary with(Map<String, Double> figures) {
        return new ChangeSummary(changes, before, after, figures);
    }
}
