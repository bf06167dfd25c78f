package org.ballastsim.partitioners;

import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Plugin;

/**
 * Gives cells to ranks. A jar on the class path can add one through {@link java.util.ServiceLoader}.
 *
 * <p>Every wet cell must be owned, unless the request is told otherwise, and the same request must always give the same
 * partition.
 */
public interface Partitioner extends Plugin {
    /** Refuses what it cannot do with {@code request.options().error(...)}, or the error of the key at fault. */
    Partition partition(PartitionRequest request);
}
