package org.ballastsim.scenarios.internal;

import java.util.Optional;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Scope;

/**
 * A variant that has been partitioned. That needs no phases and no machine.
 *
 * @param request what the partitioner was told
 * @param partition what it made
 * @param scope the variant's names, now that the number of ranks is known
 * @param span the length of its run
 * @param epochs the partitions that follow, if it is rebalanced
 */
public record Cut(PartitionRequest request, Partition partition, Scope scope, Span span, Optional<Epochs> epochs) {
    public Domain domain() {
        return request.domain();
    }

    /** For whatever shows or writes this one partition. */
    public void warnOfLaterPartitions() {
        epochs.filter(later -> later.count() > 0)
                .ifPresent(later -> request.warn(later.options().place() + ": this is only the first of the run's "
                        + (later.count() + 1) + " partitions, and suits step 0 alone"));
    }
}
