package org.ballastsim.report.internal.study;

import java.io.PrintWriter;
import java.util.Optional;
import java.util.stream.Stream;
import org.ballastsim.report.internal.comparison.ComparisonData;
import org.ballastsim.report.internal.measurement.CalibrationData;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.report.internal.writer.RangeFigures;
import org.ballastsim.validation.internal.fit.Calibration;
import org.ballastsim.validation.internal.tune.Contender;
import org.ballastsim.validation.internal.tune.Tuning;

/** What tuning found, for programs and spreadsheets. */
public final class TuningData {
    private TuningData() {}

    public static Json json(Tuning tuning) {
        return CalibrationData.json(tuning.calibration(), false)
                .put("best", offer(tuning, tuning.best()).put("tie", tuning.ties() > 0))
                .put(
                        "next_run",
                        tuning.next()
                                .map(next -> offer(tuning, next)
                                        .put("expected_saving", tuning.worth())
                                        .put("worth_it", tuning.isWorthAnotherRun())))
                .put("prediction_held", tuning.held())
                .put("assumptions", tuning.assumptions());
    }

    private static Json offer(Tuning tuning, Tuning.Offer offer) {
        Contender contender = offer.contender();
        return RankingReport.json(tuning.ranking(), contender.entry())
                .put("time_s", contender.time())
                .put("speedup", offer.speedup())
                .putAll(RangeFigures.json(Optional.of(offer.range())))
                .put("folder", contender.folder())
                .put("changes", offer.changes())
                .put("notes", offer.notes())
                .put("measured", contender.measured().isPresent());
    }

    private static Json row(Tuning tuning, Tuning.Offer offer, String kind) {
        return offer(tuning, offer).put("kind", kind).put("changes", offer.inOneLine());
    }

    public static void csv(Tuning tuning, PrintWriter out) {
        Calibration fit = tuning.calibration();
        Stream<Json> offers = Stream.concat(
                Stream.of(row(tuning, tuning.best(), "best")),
                tuning.next().stream().map(next -> row(tuning, next, "next_run")));
        Stream<Json> runs = fit.comparison().predictions().stream()
                .map(run -> ComparisonData.variant(fit.comparison(), run)
                        .put("kind", "run")
                        .put("folder", run.name())
                        .put("measured_time_s", fit.verdict(run).measured()));
        Csv.print(
                out,
                "kind folder changes ranks time_s speedup" + RangeFigures.COLUMNS + " measured_time_s",
                Stream.concat(offers, runs));
    }
}
