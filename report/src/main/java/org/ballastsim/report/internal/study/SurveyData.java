package org.ballastsim.report.internal.study;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.internal.quality.PartitionQuality;
import org.ballastsim.scenarios.internal.quality.PartitionSurvey;

/** The partitions of a scenario for programs and spreadsheets. */
public final class SurveyData {
    private SurveyData() {}

    static OptionalDouble balance(double[] loads) {
        var all = Arrays.stream(loads).summaryStatistics();
        return all.getMax() > 0 ? OptionalDouble.of(all.getAverage() / all.getMax()) : OptionalDouble.empty();
    }

    private static Map<String, Function<PartitionQuality, OptionalDouble>> totals() {
        Map<String, ToDoubleFunction<PartitionQuality>> counts = new LinkedHashMap<>();
        counts.put("ranks", PartitionQuality::ranks);
        counts.put("cells", variant -> variant.partitioned().domain().cells());
        counts.put("wet_cells", variant -> variant.partitioned().domain().wetCount());
        counts.put("dropped_land", PartitionQuality::droppedLand);
        counts.put("empty_ranks", variant -> (double) variant.emptyRanks());
        counts.put("edge_cut", PartitionQuality::edgeCut);
        counts.put(
                "blocks",
                variant -> Arrays.stream(variant.of(PartitionQuality.Figure.BLOCKS))
                        .sum());
        counts.put(
                "max_blocks",
                variant -> Arrays.stream(variant.of(PartitionQuality.Figure.BLOCKS))
                        .max()
                        .orElseThrow());
        counts.put(
                "pieces",
                variant -> Arrays.stream(variant.of(PartitionQuality.Figure.PIECES))
                        .sum());
        counts.put("split_ranks", variant -> (double) variant.splitRanks());
        counts.put(
                "halo_messages",
                variant -> Arrays.stream(variant.of(PartitionQuality.Figure.NEIGHBOURS))
                        .sum());
        counts.put(
                "halo_cells",
                variant -> Arrays.stream(variant.of(PartitionQuality.Figure.HALO_CELLS))
                        .sum());
        Map<String, Function<PartitionQuality, OptionalDouble>> totals = new LinkedHashMap<>();
        counts.forEach((key, count) -> totals.put(key, variant -> OptionalDouble.of(count.applyAsDouble(variant))));
        totals.put("wet_balance", variant -> balance(variant.of(PartitionQuality.Figure.WET_CELLS)));
        totals.put("work_balance", variant -> balance(variant.load()));
        return totals;
    }

    public static void json(PartitionSurvey survey, boolean perRank, JsonGenerator json) throws IOException {
        json.writeStringField("name", survey.name());
        json.writeArrayFieldStart("variants");
        for (PartitionQuality variant : survey.variants()) {
            variant(variant, perRank, json);
        }
        for (Map.Entry<String, RuntimeException> failure : survey.failures().entrySet()) {
            json.writeStartObject();
            json.writeStringField("name", failure.getKey());
            json.writeStringField("error", failure.getValue().getMessage());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void variant(PartitionQuality variant, boolean perRank, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", variant.name());
        for (Map.Entry<String, Function<PartitionQuality, OptionalDouble>> total : totals().entrySet()) {
            Json.number(json, total.getKey(), total.getValue().apply(variant));
        }
        json.writeObjectFieldStart("a_rank");
        for (PartitionQuality.Figure figure : PartitionQuality.Figure.values()) {
            json.writeObjectFieldStart(figure.key());
            spread(json, variant.of(figure), "");
            json.writeEndObject();
        }
        json.writeEndObject();
        json.writeArrayFieldStart("phases");
        for (Map.Entry<String, double[]> phase : variant.loads().entrySet()) {
            json.writeStartObject();
            json.writeStringField("path", phase.getKey());
            spread(json, phase.getValue(), "_s");
            Json.number(json, "balance", balance(phase.getValue()));
            json.writeEndObject();
        }
        json.writeEndArray();
        if (perRank) {
            json.writeObjectFieldStart("per_rank");
            for (PartitionQuality.Figure figure : PartitionQuality.Figure.values()) {
                Json.numbers(json, figure.key(), variant.ranks(), rank -> variant.of(figure)[rank]);
            }
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private static void spread(JsonGenerator json, double[] values, String unit) throws IOException {
        var all = Arrays.stream(values).summaryStatistics();
        Json.number(json, "min" + unit, all.getMin());
        Json.number(json, "mean" + unit, all.getAverage());
        Json.number(json, "max" + unit, all.getMax());
    }

    public static void csv(PartitionSurvey survey, boolean perRank, PrintWriter out) {
        List<String> keys = perRank
                ? Stream.concat(
                                Stream.of("rank"),
                                Arrays.stream(PartitionQuality.Figure.values()).map(PartitionQuality.Figure::key))
                        .toList()
                : List.copyOf(totals().keySet());
        Csv.row(out, "name", keys.stream(), "error");
        for (PartitionQuality variant : survey.variants()) {
            if (perRank) {
                IntStream.range(0, variant.ranks())
                        .forEach(rank -> Csv.row(
                                out,
                                variant.name(),
                                rank,
                                variant.byRank().values().stream().map(values -> values[rank]),
                                ""));
            } else {
                Csv.row(out, variant.name(), totals().values().stream().map(total -> total.apply(variant)), "");
            }
        }
        survey.failures()
                .forEach((name, failure) ->
                        Csv.row(out, name, keys.stream().map(key -> ""), String.valueOf(failure.getMessage())));
    }
}
