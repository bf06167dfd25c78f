package org.ballastsim.simulator.internal.schedule;

import java.util.List;
import java.util.Map;

/**
 * A whole run. Loops stay loops, so its size follows the ranks and their neighbours, and not the length of the run.
 *
 * @param ranks how many ranks take part
 * @param steps how many time steps there are
 * @param body what happens in each
 * @param calls how many times a rank goes through each phase and region, by its path
 */
public record Schedule(int ranks, int steps, List<Part> body, Map<String, Double> calls) {
    public Schedule {
        body = List.copyOf(body);
    }

    /** A schedule that no script stands behind. */
    public Schedule(int ranks, int steps, List<Part> body) {
        this(ranks, steps, body, Map.of());
    }

    /** A path that is not listed counts as running once a step. */
    public double callsOf(String path) {
        return calls.getOrDefault(path, (double) steps);
    }
}
