package org.ballastsim.models.internal.pack;

import java.util.List;

/**
 * A first scenario as YAML, with its guesses marked in comments, a sentence on which cells it takes for water, and one
 * on each other assumption that shapes its answers.
 */
public record ScenarioDraft(String yaml, String water, List<String> assumptions) {
    public ScenarioDraft(String yaml, String water) {
        this(yaml, water, List.of());
    }
}
