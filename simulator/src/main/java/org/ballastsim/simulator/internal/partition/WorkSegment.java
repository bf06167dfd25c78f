package org.ballastsim.simulator.internal.partition;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Compute phases that a rank goes through without talking to any other, so that all ranks should take equally long over
 * them. The paths include the communication that ends them, and the work is each item's seconds over the run.
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared or printed.
public record WorkSegment(Set<String> paths, double[] work) {
    public WorkSegment plus(WorkSegment other) {
        return new WorkSegment(
                Stream.concat(paths.stream(), other.paths.stream()).collect(Collectors.toSet()),
                IntStream.range(0, work.length)
                        .mapToDouble(item -> work[item] + other.work[item])
                        .toArray());
    }

    /** The seconds by which the two fail to be in proportion, and so what balancing only their sum might hide. */
    public double differenceFrom(WorkSegment other) {
        double total = Arrays.stream(work).sum();
        double otherTotal = Arrays.stream(other.work).sum();
        return total == 0 || otherTotal == 0
                ? 0
                : Math.min(total, otherTotal)
                        * IntStream.range(0, work.length)
                                .mapToDouble(item -> Math.abs(work[item] / total - other.work[item] / otherTotal))
                                .sum();
    }
}
