package org.ballastsim.report.internal.comparison;

import java.io.PrintWriter;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.scenarios.Bound;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Failure;
import org.ballastsim.scenarios.Outcome;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.RankTimes;

/** A comparison for spreadsheets: a row for each variant, or for each of its ranks. */
public final class ComparisonCsv {
    private ComparisonCsv() {}

    public static void print(Comparison comparison, boolean perRank, PrintWriter out) {
        if (perRank) {
            ranks(comparison, out);
        } else {
            variants(comparison, out);
        }
    }

    private static void variants(Comparison comparison, PrintWriter out) {
        List<VariantFigure> measures = Stream.of(
                        VariantFigure.OF_VARIANT, List.of(VariantFigure.YEARS_PER_DAY), VariantFigure.OPTIONAL)
                .flatMap(List::stream)
                .toList();
        Csv.row(out, "name", measures.stream().map(VariantFigure::key), "bound_time_s", "bound_speedup", "error");
        Optional<Bound> bound = comparison.bound();
        for (Outcome variant : comparison.variants()) {
            Csv.row(
                    out,
                    variant.name(),
                    measures.stream().map(measure -> measure.of(comparison, variant)),
                    bound.stream().mapToDouble(Bound::time).findFirst(),
                    bound.map(Bound::speedup).orElse(OptionalDouble.empty()),
                    variant instanceof Failure failure ? failure.reason() : "");
        }
    }

    private static void ranks(Comparison comparison, PrintWriter out) {
        Csv.row(out, "name", "rank", "finish_s", "compute_s", "wait_s", "transfer_s", "error");
        for (Outcome outcome : comparison.variants()) {
            if (outcome instanceof Prediction variant) {
                Collection<RankTimes> times = VariantFigure.ofRanks(variant).values();
                IntStream.range(0, variant.ranks())
                        .forEach(rank -> Csv.row(
                                out, variant.name(), rank, times.stream().map(t -> t.of(rank)), ""));
            } else {
                Csv.row(out, outcome.name(), "", "", "", "", "", ((Failure) outcome).reason());
            }
        }
    }
}
