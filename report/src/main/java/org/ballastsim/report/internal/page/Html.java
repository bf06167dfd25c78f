package org.ballastsim.report.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.ballastsim.report.internal.measurement.ScalingReport;
import org.ballastsim.report.internal.study.AdviceData;
import org.ballastsim.report.internal.study.SurveyText;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.scenarios.internal.advice.Advice;
import org.ballastsim.scenarios.internal.quality.PartitionQuality;
import org.ballastsim.scenarios.internal.quality.PartitionQuality.Figure;
import org.ballastsim.scenarios.internal.quality.PartitionSurvey;
import org.ballastsim.simulator.internal.schedule.RankSet;
import org.ballastsim.validation.internal.scale.Scaling;

/** Puts a page together from its resources and its data. Users' text reaches it only as JSON strings. */
public final class Html {
    private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/dist/d3.min.js";

    private Html() {}

    public static void advice(Advice advice, PrintWriter out) {
        write(out, "advice.html", List.of(AdviceData.json(advice).embeddable()), "tables.js", "advice.js");
    }

    public static void scaling(Scaling scaling, PrintWriter out) {
        write(out, "scaling.html", List.of(ScalingReport.json(scaling).embeddable()), "tables.js", "scaling.js");
    }

    public static void partitions(PartitionSurvey survey, PrintWriter out) {
        List<String> data = new ArrayList<>();
        data.add(Json.of("name", survey.name())
                .put("rows", SurveyText.rows(survey))
                .put("notes", SurveyText.notes(survey))
                .embeddable());
        for (PartitionQuality variant : survey.variants()) {
            Map<String, IntToDoubleFunction> figures = new TreeMap<>();
            Stream.of(Figure.WET_CELLS, Figure.HALO_CELLS, Figure.NEIGHBOURS)
                    .forEach(figure -> figures.put(figure.key(), rank -> variant.of(figure)[rank]));
            double[] load = variant.load();
            if (!variant.loads().isEmpty()) {
                figures.put("load", rank -> load[rank]);
            }
            double detail = 20_000.0
                    / Math.max(8000, variant.ranks())
                    / survey.variants().size();
            data.add(Json.of("name", variant.name())
                    .putAll(MapData.of(variant.partitioned(), RankSet.ALL, figures, Math.min(1, detail)))
                    .embeddable());
        }
        write(out, "partition.html", data, "maps.js", "tables.js", "partition.js");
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
        try {
            return IOUtils.toString(Html.class.getResource(name), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
