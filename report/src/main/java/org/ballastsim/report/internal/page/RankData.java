package org.ballastsim.report.internal.page;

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
    static Json bars(Prediction run, double detail) {
        int[] order = ProfilerViews.byCompute(run);
        int bars = (int) Math.max(1, Math.min(order.length, MOST_BARS * Math.sqrt(detail)));
        IntUnaryOperator start = bar -> (int) ((long) bar * order.length / bars);
        Function<RankTimes, IntToDoubleFunction> mean =
                times -> bar -> Arrays.stream(order, start.applyAsInt(bar), start.applyAsInt(bar + 1))
                        .mapToDouble(times::of)
                        .average()
                        .orElse(0);
        return Json.of("rank", IntStream.range(0, bars).map(bar -> order[start.applyAsInt(bar)]))
                .put("compute", Page.rounded(IntStream.range(0, bars), mean.apply(run.compute())))
                .put("waiting", Page.rounded(IntStream.range(0, bars), mean.apply(run.waiting())))
                .put("transfer", Page.rounded(IntStream.range(0, bars), mean.apply(run.transfer())));
    }

    /** Only the entries that are not 0. Each is the mean over its row's ranks of their waiting on its column's. */
    static Json matrix(Propagation propagation, int ranks, double detail) {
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
        return Json.of("side", side)
                .put("group", group)
                .put("entries", entries)
                .put("times", Page.rounded(Arrays.stream(entries), entry -> matrix[entry]));
    }
}
