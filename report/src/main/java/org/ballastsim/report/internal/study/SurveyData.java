package org.ballastsim.report.internal.study;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.internal.quality.PartitionQuality;
import org.ballastsim.scenarios.internal.quality.PartitionQuality.Figure;
import org.ballastsim.scenarios.internal.quality.PartitionSurvey;

/** The partitions of a scenario for programs and spreadsheets. */
public final class SurveyData {
    private SurveyData() {}

    public static OptionalDouble balance(double[] loads) {
        var all = Arrays.stream(loads).summaryStatistics();
        return all.getMax() > 0 ? OptionalDouble.of(all.getAverage() / all.getMax()) : OptionalDouble.empty();
    }

    private static Json totals(PartitionQuality variant) {
        Function<Figure, DoubleSummaryStatistics> all =
                figure -> Arrays.stream(variant.of(figure)).summaryStatistics();
        return Json.of("name", variant.name())
                .put("ranks", variant.ranks())
                .put("cells", variant.partitioned().domain().cells())
                .put("wet_cells", variant.partitioned().domain().wetCount())
                .put("dropped_land", variant.droppedLand())
                .put("empty_ranks", variant.emptyRanks())
                .put("edge_cut", variant.edgeCut())
                .put("blocks", all.apply(Figure.BLOCKS).getSum())
                .put("max_blocks", all.apply(Figure.BLOCKS).getMax())
                .put("pieces", all.apply(Figure.PIECES).getSum())
                .put("split_ranks", variant.splitRanks())
                .put("halo_messages", all.apply(Figure.NEIGHBOURS).getSum())
                .put("halo_cells", all.apply(Figure.HALO_CELLS).getSum())
                .put("wet_balance", balance(variant.of(Figure.WET_CELLS)))
                .put("work_balance", balance(variant.load()));
    }

    private static Stream<Json> withFailures(PartitionSurvey survey, Function<PartitionQuality, Stream<Json>> rows) {
        return Stream.concat(
                survey.variants().stream().flatMap(rows),
                survey.failures().entrySet().stream()
                        .map(failure -> Json.of("name", failure.getKey())
                                .put("error", failure.getValue().getMessage())));
    }

    public static Json json(PartitionSurvey survey, boolean perRank) {
        return Json.of("name", survey.name())
                .put("variants", withFailures(survey, variant -> Stream.of(variant(variant, perRank))));
    }

    private static Json variant(PartitionQuality variant, boolean perRank) {
        Stream<Json> phases = variant.loads().entrySet().stream()
                .map(phase -> Json.of("path", phase.getKey())
                        .putAll(spread(phase.getValue(), "_s"))
                        .put("balance", balance(phase.getValue())));
        Json json = totals(variant)
                .put("a_rank", eachFigure(variant, values -> spread(values, "")))
                .put("phases", phases);
        return perRank ? json.put("per_rank", eachFigure(variant, Arrays::stream)) : json;
    }

    private static Json eachFigure(PartitionQuality variant, Function<double[], Object> value) {
        var json = new Json();
        variant.byRank().forEach((figure, values) -> json.put(figure.key(), value.apply(values)));
        return json;
    }

    private static Json spread(double[] values, String unit) {
        var all = Arrays.stream(values).summaryStatistics();
        return Json.of("min" + unit, all.getMin())
                .put("mean" + unit, all.getAverage())
                .put("max" + unit, all.getMax());
    }

    public static void csv(PartitionSurvey survey, boolean perRank, PrintWriter out) {
        if (perRank) {
            Csv.print(
                    out,
                    "name rank cells wet_cells blocks pieces neighbours halo_cells error",
                    withFailures(
                            survey,
                            variant -> IntStream.range(0, variant.ranks())
                                    .mapToObj(rank -> eachFigure(variant, values -> values[rank])
                                            .put("name", variant.name())
                                            .put("rank", rank))));
        } else {
            Csv.print(
                    out,
                    "name ranks cells wet_cells dropped_land empty_ranks edge_cut blocks max_blocks pieces split_ranks"
                            + " halo_messages halo_cells wet_balance work_balance error",
                    withFailures(survey, variant -> Stream.of(totals(variant))));
        }
    }
}
