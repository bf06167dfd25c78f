package org.ballastsim.report.internal.page;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.schedule.RankSet;

/** Each pixel's rank, and the figures of the ranks that can be seen. */
final class MapData {
    private static final double MOST_PIXELS = 400_000;

    private MapData() {}

    static Json of(Explanation explanation, double detail) {
        Analysis analysis = explanation.internal().analysis();
        Map<String, IntToDoubleFunction> figures = new TreeMap<>(Map.of(
                "load", explanation.prediction().compute()::of,
                "direct", rank -> analysis.propagation().direct()[rank],
                "indirect", rank -> analysis.propagation().indirect()[rank],
                "cause", analysis.causes()::ofRank,
                "hops", analysis.propagation()::hops));
        PartitionedVariant job = explanation.internal().prepared().partitioned();
        return job.hasOwnCells()
                ? of(job, RankSet.ALL, figures, detail)
                : job.components().stream()
                        .flatMap(component ->
                                component.own().stream().map(own -> of(own, component.ranks(), figures, detail)))
                        .findFirst()
                        .orElseGet(Json::new);
    }

    /** {@code figures} gives each layer's value for a rank of the job, in which the variant has some {@code ranks}. */
    static Json of(PartitionedVariant variant, RankSet ranks, Map<String, IntToDoubleFunction> figures, double detail) {
        Domain domain = variant.domain();
        Optional<Raster> drawn = Raster.of(domain, MOST_PIXELS * detail);
        if (drawn.isEmpty()) {
            return new Json();
        }
        Raster raster = drawn.get();
        var seen = new IntArrayList();
        var indexOfRank = new Int2IntOpenHashMap();
        var pixels = new PackedNumbers();
        for (int cell : raster.cells) {
            int rank = cell == Raster.EMPTY
                    ? Partition.UNOWNED
                    : variant.partition().rankOf(cell);
            if (rank != Partition.UNOWNED && !indexOfRank.containsKey(rank)) {
                seen.add(ranks.rank(rank));
                indexOfRank.put(rank, seen.size());
            }
            // The lowest bit is for wet, and the others count the ranks from 1.
            pixels.add(2L * indexOfRank.get(rank) + (cell != Raster.EMPTY && domain.isWet(cell) ? 1 : 0));
        }
        Json map = Json.of("width", raster.width).put("height", raster.height);
        if (domain.topology() instanceof Grid grid) {
            map.put("grid", IntStream.range(0, Grid.AXES).map(grid::size));
        }
        map.put("pixels", pixels.encoded()).put("owner", seen.intStream());
        figures.forEach((key, figure) -> map.put(key, Page.rounded(seen.intStream(), figure)));
        return Json.of("map", map);
    }
}
