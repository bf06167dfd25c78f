package org.example.coupler;

import java.util.List;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.simulator.domain.Partition;

/** Deals the cells out like cards, {@code run} at a time. */
public final class Dealer implements Partitioner {
    @Override
    public String name() {
        return "dealer";
    }

    @Override
    public String description() {
        return "deals runs of cells to the ranks in turn";
    }

    @Override
    public List<String> keys() {
        return List.of("run");
    }

    @Override
    public Partition partition(PartitionRequest request) {
        int run = request.scope().count(request.options().getOr("run", "1"), 1);
        int ranks = request.ranks();
        return Partition.byCell(
                ranks,
                IntStream.range(0, request.domain().cells())
                        .map(cell -> cell / run % ranks)
                        .toArray());
    }
}
