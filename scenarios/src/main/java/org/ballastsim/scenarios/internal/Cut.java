package org.ballastsim.scenarios.internal;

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
 */
public record Cut(PartitionRequest request, Partition partition, Scope scope, Span span) {
    public Domain domain() {
        return request.domain();
    }
}
