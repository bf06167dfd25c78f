package org.ballastsim.scenarios.internal.spec;

import java.util.Optional;
import org.ballastsim.scenarios.internal.document.OptionalSection;
import org.ballastsim.simulator.input.Setting;
import org.jspecify.annotations.Nullable;

/**
 * How a variant spreads its work over ranks, threads and nodes. Without a placement, ranks fill the nodes in order.
 *
 * @param ranksInherited whether the ranks are only the scenario's, which the variant's own partitioner may overrule
 */
public record LayoutSpec(
        Optional<Setting> ranks,
        boolean ranksInherited,
        Setting threads,
        PartitionerSpec partitioner,
        Optional<PlacementSpec> placement,
        OptionalSection<RebalanceSpec> rebalance) {
    public LayoutSpec withRanks(Optional<Setting> other) {
        return new LayoutSpec(other, false, threads, partitioner, placement, rebalance);
    }

    public LayoutSpec with(PartitionerSpec other) {
        return new LayoutSpec(ranks, ranksInherited, threads, other, placement, rebalance);
    }

    public LayoutSpec with(PlacementSpec other) {
        return new LayoutSpec(ranks, ranksInherited, threads, partitioner, Optional.of(other), rebalance);
    }

    /** For null, the first partition lasts for the whole run. */
    public LayoutSpec withRebalance(@Nullable RebalanceSpec other) {
        return new LayoutSpec(ranks, ranksInherited, threads, partitioner, placement, OptionalSection.of(other));
    }

    public boolean optimisesPlacement() {
        return placement.filter(PlacementSpec.Optimised.class::isInstance).isPresent();
    }

    public LayoutSpec withThreads(Setting other) {
        return new LayoutSpec(ranks, ranksInherited, other, partitioner, placement, rebalance);
    }
}
