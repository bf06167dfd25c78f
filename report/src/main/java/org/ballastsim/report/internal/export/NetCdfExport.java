package org.ballastsim.report.internal.export;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.netcdf.ClassicWriter;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.BadInputException;

/** The maps of a run, cell by cell. */
public final class NetCdfExport {
    private static final Map<String, String> MEANINGS = Map.of(
            "load",
            "compute time of the owner",
            "direct",
            "direct wait of the owner",
            "indirect",
            "indirect wait of the owner",
            "cause",
            "the owner's part of the mean waiting of all",
            "hops",
            "ranks that the owner's waiting has travelled");

    private NetCdfExport() {}

    public static void write(Explanation explanation, OutputStream out) throws IOException {
        RankMaps maps = RankMaps.of(explanation)
                .orElseThrow(() -> new BadInputException("--as netcdf writes maps, and no component here has cells"));
        Domain domain = maps.cells().domain();
        Map<String, Integer> dimensions = new LinkedHashMap<>();
        if (domain.topology() instanceof Grid grid) {
            IntStream.iterate(grid.dimensions() - 1, axis -> axis >= 0, axis -> axis - 1)
                    .forEach(axis -> dimensions.put("ijk".substring(axis, axis + 1), grid.size(axis)));
        } else {
            dimensions.put("cell", domain.cells());
        }
        Partition first = maps.cells().partition();
        String which = maps.partitions() > 1 ? ", in the first of " + maps.partitions() + " partitions" : "";
        List<ClassicWriter.Array> arrays = new ArrayList<>(List.of(
                new ClassicWriter.Array("wet", "1 for a wet cell", "1", cell -> domain.isWet(cell) ? 1 : 0),
                new ClassicWriter.Array(
                        "owner", "rank that owns the cell" + which, "1", owners(maps, first, rank -> rank))));
        if (maps.partitions() > 1) {
            arrays.add(new ClassicWriter.Array(
                    "last_owner",
                    "rank that owns the cell in the last partition",
                    "1",
                    owners(maps, maps.lastPartition(), rank -> rank)));
        }
        maps.layers()
                .forEach((name, values) -> arrays.add(new ClassicWriter.Array(
                        name,
                        MEANINGS.get(name) + which,
                        name.equals("hops") ? "1" : "s",
                        owners(maps, first, values))));
        IntStream.range(0, domain.hasCoordinates() ? domain.axes() : 0)
                .forEach(axis -> arrays.add(new ClassicWriter.Array(
                        "xyz".substring(axis, axis + 1), "coordinate", "", cell -> domain.coordinate(cell, axis))));
        ClassicWriter.write(
                explanation.alone().name() + ": " + explanation.prediction().name(), dimensions, arrays, out);
    }

    private static IntToDoubleFunction owners(RankMaps maps, Partition partition, IntToDoubleFunction ofRank) {
        double[] values = IntStream.range(0, partition.ranks())
                .map(maps.ranks()::rank)
                .mapToDouble(ofRank)
                .toArray();
        return cell -> partition.rankOf(cell) == Partition.UNOWNED ? Double.NaN : values[partition.rankOf(cell)];
    }
}
