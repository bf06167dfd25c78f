package org.ballastsim.scenarios.internal.search;

import java.util.List;
import java.util.Optional;
import org.ballastsim.models.internal.pack.ModelCheck;
import org.ballastsim.partitioners.internal.balance.RankCounts;
import org.ballastsim.partitioners.internal.tiling.DroppedCells;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.partition.PartitionRule;

/** What a candidate must meet, beyond what its partitioner asks. */
final class Legality {
    private Legality() {}

    /** Throws a refusal that says why a candidate is illegal, if it is. */
    static void require(PartitionedVariant partitioned, Budget budget) {
        budget.require(partitioned.ranks(), partitioned.variant());
        if (DroppedCells.count(partitioned.partition(), partitioned.domain()) > 0) {
            throw new BadInputException("it leaves wet cells to no rank");
        }
        partitioned.check().ifPresent(ModelCheck::requireLegal);
        if (!(partitioned.domain().topology() instanceof Grid) && RankCounts.emptyRanks(partitioned.partition()) > 0) {
            throw new BadInputException("it leaves a rank with no cell of the mesh");
        }
        // Models with a layout exchange with the next tile only. One that has its own halos has its own rule for that.
        Optional<Setting> layout = partitioned.request().options().find("layout");
        PartitionRule rule = partitioned.partition().rule();
        if (layout.isPresent()
                && !(rule instanceof PartitionRule.WithHalo)
                && partitioned.domain().topology() instanceof Grid grid) {
            List<Integer> tiles = rule instanceof Tiling tiling
                    ? List.of(tiling.columns(), tiling.rows())
                    : layout.get().oneOrMore().stream()
                            .map(pieces -> partitioned.scope().count(pieces, 1))
                            .toList();
            for (int axis = 0; axis < tiles.size(); axis++) {
                int across = grid.size(axis) / tiles.get(axis);
                if (tiles.get(axis) > 1 && across < widestHalo(partitioned)) {
                    throw new BadInputException("a tile is " + Wording.count(across, "cell") + " across, and a halo is "
                            + widestHalo(partitioned) + " wide");
                }
            }
        }
    }

    static int widestHalo(PartitionedVariant partitioned) {
        return partitioned.variant().script().phases().stream()
                .flatMap(Phase::singles)
                .filter(Phase.Single::isHalo)
                .mapToInt(halo -> partitioned.scope().count(halo.options().getOr("width", "1"), 0))
                .max()
                .orElse(0);
    }
}
