package org.ballastsim.report.internal.export;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.internal.run.PartitionSequence;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.schedule.RankSet;

/**
 * What can be mapped of an explained run: the cells, which ranks own them, and each layer's value for a rank of the
 * job.
 */
public record RankMaps(PartitionedVariant cells, RankSet ranks, Map<String, IntToDoubleFunction> layers) {
    /** Of a coupled run, it is the first component that has cells. Empty if there is none. */
    public static Optional<RankMaps> of(Explanation explanation) {
        Analysis analysis = explanation.internal().analysis();
        Map<String, IntToDoubleFunction> layers = new TreeMap<>(Map.of(
                "load", explanation.prediction().compute()::of,
                "direct", rank -> analysis.propagation().direct()[rank],
                "indirect", rank -> analysis.propagation().indirect()[rank],
                "cause", analysis.causes()::ofRank,
                "hops", analysis.propagation()::hops));
        PartitionedVariant job = explanation.internal().prepared().partitioned();
        return job.hasOwnCells()
                ? Optional.of(new RankMaps(job, RankSet.ALL, layers))
                : job.components().stream()
                        .flatMap(component ->
                                component.own().stream().map(own -> new RankMaps(own, component.ranks(), layers)))
                        .findFirst();
    }

    /** One, unless the run is rebalanced. */
    public int partitions() {
        return cells.later().map(PartitionSequence::count).orElse(0) + 1;
    }

    public Partition lastPartition() {
        return cells.later().map(later -> later.partitionAt(cells.steps() - 1)).orElseGet(cells::partition);
    }
}
