package org.ballastsim.partitioners.internal.tiling;

import java.util.List;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;

/** Lists the layouts that fit a number of ranks, without making any. */
public final class Layouts {
    private Layouts() {}

    /** Those that need more than {@code fewest} ranks and at most {@code most}, with the land left out where it is. */
    public static List<List<Integer>> needing(int fewest, int most, Domain domain, Setting partitioner, Scope scope) {
        var grid = (Grid) domain.topology();
        var coast = new Coast(domain, grid);
        boolean nemo = partitioner.require("type").text().equals("nemo");
        boolean masked = partitioner.find("mask_table").isPresent();
        int halo = scope.count(partitioner.getOr("mask_halo", "1"), 0);
        Nemo rules = NemoPartitioner.rules(grid, partitioner, scope);
        // The last column or row of tiles may be nearly twice as large as the mean, so twice as many might do.
        long tiles = nemo || masked ? 2L * coast.mostTiles(most) : most;
        return IntStream.rangeClosed(1, grid.size(0))
                .parallel()
                .boxed()
                .flatMap(columns -> IntStream.rangeClosed(
                                fewest / columns + 1, (int) Math.min(grid.size(1), tiles / columns))
                        .filter(rows -> {
                            int needed = nemo
                                    ? rules.tiling(columns, rows)
                                            .map(tiling -> rules.needed(tiling, coast).length)
                                            .orElse(0)
                                    : masked
                                            ? coast.wetTiles(Fms.tiling(grid, columns, rows), halo).length
                                            : columns * rows;
                            return needed > fewest && needed <= most;
                        })
                        .mapToObj(rows -> List.of(columns, rows)))
                .toList();
    }
}
