package org.ballastsim.simulator.internal.schedule;

import java.util.List;
import java.util.Map;

/**
 * A whole run, in which the ranks go through the body once in each time step. Loops stay loops, so its size follows the
 * ranks and their neighbours, and not the length of the run.
 *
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
