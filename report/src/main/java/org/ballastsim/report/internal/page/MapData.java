package org.ballastsim.report.internal.page;

import com.fasterxml.jackson.core.JsonGenerator;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.analysis.Analysis;

/** Each pixel's rank, and the figures of the ranks that can be seen. */
final class MapData {
    private static final double MOST_PIXELS = 400_000;

    private MapData() {}

    static void write(JsonGenerator json, Explanation explanation, double detail) throws IOException {
        PreparedRun prepared = explanation.internal().prepared();
        Analysis analysis = explanation.internal().analysis();
        Map<String, IntToDoubleFunction> figures = new TreeMap<>(Map.of(
                "load", explanation.prediction().compute()::of,
                "direct", rank -> analysis.propagation().direct()[rank],
                "indirect", rank -> analysis.propagation().indirect()[rank],
                "cause", analysis.causes()::ofRank,
                "hops", analysis.propagation()::hops));
        write(json, prepared.domain(), prepared.partition(), figures, detail);
    }

    /** {@code figures} gives each layer's value for a rank. */
    static void write(
            JsonGenerator json,
            Domain domain,
            Partition partition,
            Map<String, IntToDoubleFunction> figures,
            double detail)
            throws IOException {
        Optional<Raster> drawn = Raster.of(domain, MOST_PIXELS * detail);
        if (drawn.isEmpty()) {
            return;
        }
        Raster raster = drawn.get();
        var seen = new IntArrayList();
        var indexOfRank = new Int2IntOpenHashMap();
        var pixels = new PackedNumbers();
        for (int cell : raster.cells) {
            int rank = cell == Raster.EMPTY ? Partition.UNOWNED : partition.rankOf(cell);
            if (rank != Partition.UNOWNED && !indexOfRank.containsKey(rank)) {
                seen.add(rank);
                indexOfRank.put(rank, seen.size());
            }
            // The lowest bit is for wet, and the others count the ranks from 1.
            pixels.add(2L * indexOfRank.get(rank) + (cell != Raster.EMPTY && domain.isWet(cell) ? 1 : 0));
        }
        json.writeObjectFieldStart("map");
        json.writeNumberField("width", raster.width);
        json.writeNumberField("height", raster.height);
        if (domain.topology() instanceof Grid grid) {
            Json.numbers(json, "grid", Grid.AXES, grid::size);
        }
        json.writeStringField("pixels", pixels.encoded());
        Json.numbers(json, "owner", seen.size(), seen::getInt);
        for (Map.Entry<String, IntToDoubleFunction> figure : figures.entrySet()) {
            Page.rounded(
                    json, figure.getKey(), seen.size(), n -> figure.getValue().applyAsDouble(seen.getInt(n)));
        }
        json.writeEndObject();
    }
}
