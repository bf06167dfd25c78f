package org.ballastsim.report.internal.page;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.report.internal.export.RankMaps;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.internal.quality.PartitionQuality;
import org.ballastsim.scenarios.internal.quality.PartitionQuality.Figure;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.schedule.RankSet;

/** Each pixel's rank, and the figures of the ranks that can be seen. */
final class MapData {
    private static final double MOST_PIXELS = 400_000;

    private MapData() {}

    /** A run that is rebalanced has two maps, of its first partition and of its last. */
    static Stream<Json> of(Explanation explanation, double detail) {
        String name = explanation.prediction().name();
        return RankMaps.of(explanation).stream()
                .flatMap(maps -> maps.partitions() == 1
                        ? of(name, maps, maps.cells().partition(), detail)
                        : Stream.concat(
                                        of(
                                                name + ": first of " + maps.partitions() + " partitions",
                                                maps,
                                                maps.cells().partition(),
                                                detail / 2),
                                        of(
                                                name + ": last of " + maps.partitions() + " partitions",
                                                maps,
                                                maps.lastPartition(),
                                                detail / 2))
                                .map(map -> map.put("rebalanced", true)));
    }

    /** The map of a partition by itself, on a page that has so many. */
    static Stream<Json> of(String name, PartitionQuality variant, int many) {
        Map<String, IntToDoubleFunction> layers = new TreeMap<>();
        Stream.of(Figure.WET_CELLS, Figure.HALO_CELLS, Figure.NEIGHBOURS)
                .forEach(figure -> layers.put(figure.key(), rank -> variant.of(figure)[rank]));
        double[] load = variant.load();
        if (!variant.loads().isEmpty()) {
            layers.put("load", rank -> load[rank]);
        }
        var maps = new RankMaps(variant.partitioned(), RankSet.ALL, layers);
        return of(
                name + (maps.partitions() > 1 ? ": first of " + maps.partitions() + " partitions" : ""),
                maps,
                variant.partitioned().partition(),
                Math.min(1, 20_000.0 / Math.max(8000, variant.ranks()) / many));
    }

    /** There is none if the cells have no places. */
    private static Stream<Json> of(String name, RankMaps maps, Partition partition, double detail) {
        Domain domain = maps.cells().domain();
        Optional<Raster> drawn = Raster.of(domain, MOST_PIXELS * detail);
        if (drawn.isEmpty()) {
            return Stream.empty();
        }
        Raster raster = drawn.get();
        var seen = new IntArrayList();
        var indexOfRank = new Int2IntOpenHashMap();
        var pixels = new PackedNumbers();
        for (int cell : raster.cells) {
            int rank = cell == Raster.EMPTY ? Partition.UNOWNED : partition.rankOf(cell);
            if (rank != Partition.UNOWNED && !indexOfRank.containsKey(rank)) {
                seen.add(maps.ranks().rank(rank));
                indexOfRank.put(rank, seen.size());
            }
            // The lowest bit is for wet, and the others count the ranks from 1.
            pixels.add(2L * indexOfRank.get(rank) + (cell != Raster.EMPTY && domain.isWet(cell) ? 1 : 0));
        }
        Json map = Json.of("name", name).put("width", raster.width).put("height", raster.height);
        if (domain.topology() instanceof Grid grid) {
            map.put("grid", IntStream.range(0, Grid.AXES).map(grid::size));
        }
        map.put("pixels", pixels.encoded()).put("owner", seen.intStream());
        maps.layers().forEach((key, figure) -> map.put(key, RunDetails.rounded(seen.intStream(), figure)));
        return Stream.of(map);
    }
}
