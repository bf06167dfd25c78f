package org.ballastsim.report.internal.page;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.report.internal.explanation.ProfilerViews;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.RankTimes;
import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.analysis.Propagation;

/** The views by rank, with neighbouring ranks merged when there are many. */
final class RankData {
    private static final int MOST_BARS = 512;
    private static final int MOST_SIDE = 256;
    private static final int MOST_CULPRITS = 10;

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
                .put("compute", RunDetails.rounded(IntStream.range(0, bars), mean.apply(run.compute())))
                .put("waiting", RunDetails.rounded(IntStream.range(0, bars), mean.apply(run.waiting())))
                .put("transfer", RunDetails.rounded(IntStream.range(0, bars), mean.apply(run.transfer())));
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
                .put("times", RunDetails.rounded(Arrays.stream(entries), entry -> matrix[entry]));
    }

    /** The ranks that cause the most waiting, each with its seconds by phase. */
    static Stream<Json> culprits(Analysis analysis, int ranks) {
        double[] caused =
                IntStream.range(0, ranks).mapToDouble(analysis.causes()::ofRank).toArray();
        return IntStream.range(0, ranks)
                .filter(rank -> caused[rank] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(rank -> -caused[rank]))
                .limit(MOST_CULPRITS)
                .map(rank -> Json.of("rank", rank)
                        .put(
                                "phases",
                                analysis.phases().stream()
                                        .filter(phase -> analysis.causes().of(phase, rank) > 0)
                                        .sorted(Comparator.comparingDouble(
                                                phase -> -analysis.causes().of(phase, rank)))
                                        .limit(MOST_CULPRITS)
                                        .map(phase -> Json.of("path", phase.path())
                                                .put(
                                                        "seconds",
                                                        analysis.causes().of(phase, rank))))
                        .put("seconds", caused[rank]));
    }
}
