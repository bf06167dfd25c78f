package org.ballastsim.models.internal.pack;

import java.util.List;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.simulator.domain.Partition;

/** The conditions on which a model stops when it sets up its decomposition. */
public interface ModelRules {
    /** The versions whose rules differ, as the partitioner's key {@code version} names them. The first is assumed. */
    default List<String> versions() {
        return List.of("");
    }

    /** The model and a version as users say them, such as "CICE 6.5.0". */
    String title(String version);

    /** Why this version would stop, each with a way out. A partition that the model cannot make has no reasons. */
    List<String> stops(Partition partition, PartitionRequest request, String version);

    /** What may go wrong though this version starts. */
    default List<String> cautions(Partition partition, PartitionRequest request, String version) {
        return List.of();
    }
}
