package org.ballastsim.report.internal.page;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ballastsim.report.internal.explanation.ProfilerViews;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.RankTimes;
import org.ballastsim.simulator.internal.analysis.Propagation;

/** The views by rank, with neighbouring ranks merged when there are many. */
final class RankData {
    private static final int MOST_BARS = 512;
    private static final int MOST_SIDE = 256;

    private RankData() {}

    /** The ranks from the most compute to the least; a bar is the mean of its ranks. */
    static void bars(JsonGenerator json, Prediction run, double detail) throws IOException {
        int[] order = ProfilerViews.byCompute(run);
        int bars = (int) Math.max(1, Math.min(order.length, MOST_BARS * Math.sqrt(detail)));
        IntUnaryOperator start = bar -> (int) ((long) bar * order.length / bars);
        Function<RankTimes, IntToDoubleFunction> mean =
                times -> bar -> Arrays.stream(order, start.applyAsInt(bar), start.applyAsInt(bar + 1))
                        .mapToDouble(times::of)
                        .average()
                        .orElse(0);
        json.writeObjectFieldStart("bars");
        Json.numbers(json, "rank", bars, bar -> order[start.applyAsInt(bar)]);
        Page.rounded(json, "compute", bars, mean.apply(run.compute()));
        Page.rounded(json, "waiting", bars, mean.apply(run.waiting()));
        Page.rounded(json, "transfer", bars, mean.apply(run.transfer()));
        json.writeEndObject();
    }

    /** Only the entries that are not 0. Each is the mean over its row's ranks of their waiting on its column's. */
    static void matrix(JsonGenerator json, Propagation propagation, int ranks, double detail) throws IOException {
        int most = (int) Math.max(1, MOST_SIDE * Math.sqrt(detail));
        int group = (ranks - 1) / most + 1;
        int side = (ranks - 1) / group + 1;
        double[] matrix = new double[side * side];
        propagation.pairs().forEach(pair -> {
            int row = pair.waiter() / group;
            matrix[row * side + pair.culprit() / group] += pair.time() / Math.min(group, ranks - row * group);
        });
        int[] entries = IntStream.range(0, matrix.length)
                .filter(entry -> matrix[entry] > 0)
                .toArray();
        json.writeObjectFieldStart("matrix");
        json.writeNumberField("side", side);
        json.writeNumberField("group", group);
        Json.numbers(json, "entries", entries.length, n -> entries[n]);
        Page.rounded(json, "times", entries.length, n -> matrix[entries[n]]);
        json.writeEndObject();
    }
}
