package org.ballastsim.simulator.schedule;

import java.util.List;

/**
 * A whole run. Loops stay loops, so its size follows the ranks and their neighbours, and not the length of the run.
 *
 * @param ranks how many ranks take part
 * @param steps how many time steps there are
 * @param body what happens in each
 */
public record Schedule(int ranks, int steps, List<Part> body) {
    public Schedule {
        body = List.copyOf(body);
    }
}
