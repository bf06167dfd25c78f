package org.example.coupler;

import java.util.List;
import java.util.stream.IntStream;
import org.ballastsim.patterns.PhaseRequest;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.schedule.Activity;

/** Output through one rank: each sends its cells to rank 0, which then writes them. */
public final class Funnel implements PhaseType {
    @Override
    public String name() {
        return "funnel";
    }

    @Override
    public String description() {
        return "rank 0 collects a field and writes it";
    }

    @Override
    public List<String> keys() {
        return List.of("bytes", "takes");
    }

    @Override
    public List<Activity> expand(PhaseRequest request) {
        Partition partition = request.partition();
        Formula bytes = request.scope().formula(request.options().getOr("bytes", "8"), Quantity.SIZE);
        double[] writing = new double[partition.ranks()];
        writing[0] = request.scope().amount(request.options().require("takes"), Quantity.TIME);
        return List.of(
                request.eachStep(step -> List.of(request.exchange(
                        IntStream.range(0, partition.ranks()).toArray(),
                        new int[partition.ranks()],
                        partition.sumByRank(bytes.sums(step, partition.patchCells()))))),
                request.busy(writing));
    }
}
