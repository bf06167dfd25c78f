package org.ballastsim.report.internal.measurement;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.ballastsim.mpi.internal.rank.ReceivedTotals;
import org.ballastsim.report.internal.comparison.ComparisonData;
import org.ballastsim.report.internal.explanation.ExplanationData;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.Outcome;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.validation.internal.replay.Replay;
import org.ballastsim.validation.internal.replay.ReplayedVariant;

/** A replay for programs and spreadsheets. */
public final class ReplayData {
    private ReplayData() {}

    static Optional<ReplayedVariant> find(Replay replay, Outcome outcome) {
        return replay.variants().stream()
                .filter(variant -> variant.explanation().prediction().name().equals(outcome.name()))
                .findFirst();
    }

    public static Json json(Replay replay, boolean perRank) {
        Stream<Json> variants = replay.measured().variants().stream()
                .map(outcome -> ComparisonData.variant(replay.measured(), outcome)
                        .putAll(find(replay, outcome)
                                .map(variant -> keys(replay, variant, perRank))
                                .orElseGet(Json::new)));
        return Json.of("name", replay.measured().name())
                .put("mpi", replay.library())
                .put("variants", variants);
    }

    private static Json keys(Replay replay, ReplayedVariant variant, boolean perRank) {
        ReceivedTotals received = variant.received();
        var calls = new Json();
        received.calls().forEach((call, count) -> calls.put(call.name().toLowerCase(Locale.ROOT), count));
        return Json.of("predicted_time_s", variant.predicted())
                .put("predicted_speedup", replay.predictedSpeedup(variant))
                .put("times_s", variant.times().stream())
                .put("conclusive", variant.doubts().isEmpty())
                .put("doubts", variant.doubts())
                .put("received", Json.of("messages", received.messages()).put("bytes", received.bytes()))
                .put("collective_calls", calls)
                .putAll(ExplanationData.keys(
                        variant.explanation(),
                        perRank,
                        phase -> Json.of("predicted_mean_s", variant.predicted(phase))));
    }

    /** Prints a row for each variant, which has no path, and one for each of its phases. */
    public static void csv(Replay replay, boolean perRank, PrintWriter out) {
        if (perRank) {
            ComparisonData.csv(replay.measured(), true, out);
            return;
        }
        List<Json> rows = new ArrayList<>();
        for (ReplayedVariant variant : replay.variants()) {
            Prediction run = variant.explanation().prediction();
            rows.add(Json.of("name", run.name())
                    .put("predicted_s", variant.predicted())
                    .put("measured_s", run.time())
                    .put("fastest_s", Collections.min(variant.times()))
                    .put("slowest_s", Collections.max(variant.times()))
                    .put("doubts", String.join("; ", variant.doubts())));
            variant.phases()
                    .forEach(phase -> rows.add(Json.of("name", run.name())
                            .put("path", phase.path())
                            .put("predicted_s", variant.predicted(phase))
                            .put("measured_s", phase.time().mean())));
        }
        replay.measured().failures().forEach(failure -> rows.add(ComparisonData.variant(replay.measured(), failure)));
        Csv.print(out, "name path predicted_s measured_s fastest_s slowest_s doubts error", rows.stream());
    }
}
