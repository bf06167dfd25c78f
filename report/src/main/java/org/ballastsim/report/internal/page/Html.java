package org.ballastsim.report.internal.page;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.ballastsim.report.internal.measurement.ScalingReport;
import org.ballastsim.report.internal.study.AdviceData;
import org.ballastsim.report.internal.study.SurveyText;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.internal.advice.Advice;
import org.ballastsim.scenarios.internal.quality.PartitionQuality;
import org.ballastsim.scenarios.internal.quality.PartitionSurvey;
import org.ballastsim.validation.internal.scale.Scaling;

/** Puts a page together from its resources and its data. Users' text reaches it only as JSON strings. */
public final class Html {
    private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/dist/d3.min.js";

    private Html() {}

    public static void advice(Advice advice, PrintWriter out) {
        write(out, "advice.html", List.of(embeddable(json -> AdviceData.json(advice, json))), "tables.js", "advice.js");
    }

    public static void scaling(Scaling scaling, PrintWriter out) {
        write(
                out,
                "scaling.html",
                List.of(embeddable(json -> ScalingReport.json(scaling, json))),
                "tables.js",
                "scaling.js");
    }

    public static void partitions(PartitionSurvey survey, PrintWriter out) {
        String summary = embeddable(json -> {
            json.writeStringField("name", survey.name());
            json.writeArrayFieldStart("rows");
            for (List<String> row : SurveyText.rows(survey)) {
                json.writeArray(row.toArray(String[]::new), 0, row.size());
            }
            json.writeEndArray();
            Json.strings(json, "notes", SurveyText.notes(survey));
        });
        Stream<String> maps = survey.variants().stream()
                .map(variant -> embeddable(json -> {
                    json.writeStringField("name", variant.name());
                    Map<String, IntToDoubleFunction> figures = new TreeMap<>();
                    Stream.of(
                                    PartitionQuality.Figure.WET_CELLS,
                                    PartitionQuality.Figure.HALO_CELLS,
                                    PartitionQuality.Figure.NEIGHBOURS)
                            .forEach(figure -> figures.put(figure.key(), rank -> variant.of(figure)[rank]));
                    double[] load = variant.load();
                    if (!variant.loads().isEmpty()) {
                        figures.put("load", rank -> load[rank]);
                    }
                    MapData.write(
                            json,
                            variant.partitioned().domain(),
                            variant.partitioned().partition(),
                            figures,
                            Math.min(
                                    1,
                                    20_000.0
                                            / Math.max(8000, variant.ranks())
                                            / survey.variants().size()));
                }));
        write(
                out,
                "partition.html",
                Stream.concat(Stream.of(summary), maps).toList(),
                "maps.js",
                "tables.js",
                "partition.js");
    }

    /** With no {@code <} left in it, no name can end the script element that holds it. */
    static String embeddable(Json.Content content) {
        var text = new StringWriter();
        Json.compact(new PrintWriter(text), content);
        return text.toString().replace("<", "\\u003c");
    }

    static void write(PrintWriter out, String sections, List<String> data, String... scripts) {
        String[] frame = resource("frame.html").split("<!-- (?:style|sections|scripts) -->", -1);
        out.print(
                frame[0] + "<style>\n" + resource("page.css") + "</style>" + frame[1] + resource(sections) + frame[2]);
        data.forEach(json -> out.print("<script type=\"application/json\">" + json + "</script>\n"));
        out.print("<script>\n" + resource(D3) + "</script>\n<script>\n\"use strict\";\n" + resource("kit.js"));
        Arrays.stream(scripts).forEach(script -> out.print(resource(script)));
        out.print("</script>" + frame[3]);
    }

    private static String resource(String name) {
        try (InputStream stream = Objects.requireNonNull(Html.class.getResourceAsStream(name), name)) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
