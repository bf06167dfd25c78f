package org.ballastsim.report.internal.page;

import com.fasterxml.jackson.core.JsonGenerator;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.util.Optional;
import org.ballastsim.report.internal.Json;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.RankTimes;
import org.ballastsim.scenarios.internal.Setup;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.internal.analysis.Analysis;

/** Each pixel's rank, and the figures of the ranks that can be seen. */
final class MapData {
    private static final double MOST_PIXELS = 400_000;

    private MapData() {}

    static void write(JsonGenerator json, Explanation explanation, double detail) throws IOException {
        Setup setup = explanation.internal().setup();
        Optional<Raster> drawn = Raster.of(setup.domain(), MOST_PIXELS * detail);
        if (drawn.isEmpty()) {
            return;
        }
        Raster raster = drawn.get();
        var seen = new IntArrayList();
        var indexOfRank = new Int2IntOpenHashMap();
        var pixels = new Blob();
        for (int cell : raster.cells) {
            int rank =
                    cell == Raster.EMPTY ? Partition.UNOWNED : setup.partition().rankOf(cell);
            if (rank != Partition.UNOWNED && !indexOfRank.containsKey(rank)) {
                seen.add(rank);
                indexOfRank.put(rank, seen.size());
            }
            // The lowest bit is for wet, and the others count the ranks from 1.
            pixels.add(2L * indexOfRank.get(rank)
                    + (cell != Raster.EMPTY && setup.domain().isWet(cell) ? 1 : 0));
        }
        json.writeObjectFieldStart("map");
        json.writeNumberField("width", raster.width);
        json.writeNumberField("height", raster.height);
        if (setup.domain().topology() instanceof Grid grid) {
            Json.numbers(json, "grid", Grid.AXES, grid::size);
        }
        json.writeStringField("pixels", pixels.encoded());
        Json.numbers(json, "owner", seen.size(), seen::getInt);
        Analysis analysis = explanation.internal().analysis();
        RankTimes compute = explanation.prediction().compute();
        Page.rounded(json, "load", seen.size(), n -> compute.of(seen.getInt(n)));
        Page.rounded(json, "direct", seen.size(), n -> analysis.propagation().direct()[seen.getInt(n)]);
        Page.rounded(json, "indirect", seen.size(), n -> analysis.propagation().indirect()[seen.getInt(n)]);
        Page.rounded(json, "cause", seen.size(), n -> analysis.causes().ofRank(seen.getInt(n)));
        Page.rounded(json, "hops", seen.size(), n -> analysis.propagation().hops(seen.getInt(n)));
        json.writeEndObject();
    }
}
