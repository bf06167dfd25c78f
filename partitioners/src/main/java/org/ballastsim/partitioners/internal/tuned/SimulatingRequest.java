package org.ballastsim.partitioners.internal.tuned;

import java.util.List;
import java.util.Optional;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.partition.WorkSegment;
import org.ballastsim.simulator.internal.schedule.Schedule;

/** A request that can also simulate trial partitions. The requests that Ballast makes are all of this kind. */
public interface SimulatingRequest extends PartitionRequest {
    /** What another partitioner makes of the same variant. */
    Partition partitionBy(Setting partitioner);

    /** What the same request gives without the variant's changes, if it has any. */
    Optional<Partition> beforeChanges();

    /**
     * Divides the script's work at its communication. If the items are {@code patches}, each pays the cost per patch.
     */
    List<WorkSegment> segments(Groups items, boolean patches);

    /** The variant on a partition. If {@code brief}, a long run is cut to its first steps. */
    Run run(Partition partition, boolean brief);

    /** The seconds that the whole variant takes on a partition. */
    double time(Partition partition);

    /** A schedule on a machine. */
    record Run(Schedule schedule, Machine machine) {}
}
