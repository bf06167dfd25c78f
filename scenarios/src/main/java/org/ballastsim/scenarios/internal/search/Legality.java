package org.ballastsim.scenarios.internal.search;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ballastsim.patterns.internal.Phase;
import org.ballastsim.scenarios.internal.Cut;
import org.ballastsim.scenarios.internal.Plan;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** What a candidate must meet, beyond what its partitioner asks. */
final class Legality {
    private Legality() {}

    /** Refuses it with the reason. {@code room} is the ranks of the budget. */
    static void require(Plan plan, Cut cut, int room) {
        if (cut.partition().ranks() > room) {
            throw new BadInputException(
                    "it needs " + Wording.count(cut.partition().ranks(), "rank") + ", and the budget has " + room);
        }
        if (Arrays.stream(cut.domain().wetCells())
                .anyMatch(cell -> cut.partition().patchOf(cell) == Partition.UNOWNED)) {
            throw new BadInputException("it leaves wet cells to no rank");
        }
        // Models with a layout exchange with the next tile only.
        Optional<Setting> layout = cut.request().options().find("layout");
        if (layout.isPresent() && cut.domain().topology() instanceof Grid grid) {
            List<Setting> tiles = layout.get().oneOrMore();
            for (int axis = 0; axis < tiles.size(); axis++) {
                int pieces = cut.scope().count(tiles.get(axis), 1);
                if (pieces > 1 && grid.size(axis) / pieces < widestHalo(plan, cut)) {
                    throw new BadInputException("a tile is " + Wording.count(grid.size(axis) / pieces, "cell")
                            + " across, and a halo is " + widestHalo(plan, cut) + " wide");
                }
            }
        }
    }

    /** Models have crashed on tables that mask tiles within a halo's reach of the sea. */
    static void warnOfMask(Plan plan, Cut cut) {
        Setting options = cut.request().options();
        int widest = widestHalo(plan, cut);
        if (options.find("mask_table").isPresent() && options.find("mask_halo").isEmpty() && widest > 1) {
            cut.request()
                    .warn("tiles are masked up to 1 cell from the sea, but a halo is " + widest
                            + " wide; if your model needs those cells, give the partitioner mask_halo: " + widest);
        }
    }

    private static int widestHalo(Plan plan, Cut cut) {
        return plan.script().phases().stream()
                .flatMap(Phase::singles)
                .filter(Phase.Single::isHalo)
                .mapToInt(halo -> cut.scope().count(halo.options().getOr("width", "1"), 0))
                .max()
                .orElse(0);
    }
}
