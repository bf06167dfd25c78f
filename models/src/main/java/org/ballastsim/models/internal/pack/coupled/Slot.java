package org.ballastsim.models.internal.pack.coupled;

import java.util.Map;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.limit.Limits;

/** The ranks of one component: {@code first}, {@code first + stride}, and so on. */
public record Slot(int ranks, int threads, int first, int stride) {
    /** Refuses a slot that no driver would take. */
    public static Slot of(double ranks, double threads, double first, double stride, Place place) {
        if (!(ranks >= 1 && threads >= 1 && stride >= 1 && first >= 0)) {
            throw new BadInputException(
                    place, "a component needs at least one rank, thread and stride, and a root from 0");
        }
        Limits.ranks(Math.max(first + (ranks - 1) * stride + 1, Math.max(threads, stride)), place);
        return new Slot((int) ranks, (int) threads, (int) first, (int) stride);
    }

    /** The rank after its last. */
    public int end() {
        return first + (ranks - 1) * stride + 1;
    }

    public boolean contains(int rank) {
        return rank >= first && rank < end() && (rank - first) % stride == 0;
    }

    public Slot at(int otherFirst, int otherRanks) {
        return new Slot(otherRanks, threads, otherFirst, stride);
    }

    /** The ranks of a job. */
    public static int end(Map<String, Slot> layout) {
        return layout.values().stream().mapToInt(Slot::end).max().orElse(0);
    }
}
