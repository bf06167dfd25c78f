package org.ballastsim.report.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.simulator.internal.Wording;

/**
 * What every page has, in this order: the answer, the setting to paste, the evidence, and what was assumed. Users' text
 * reaches it only as JSON strings.
 */
public final class Page {
    private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/dist/d3.min.js";
    private static final List<String> SCRIPTS =
            Wording.words("kit save figure explore tables charts maps timeline waits ranks run page");

    private final Json opening;
    private final List<Json> settings = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();
    private final List<Json> evidence = new ArrayList<>();
    private final List<Json> maps = new ArrayList<>();
    private final List<String> runs = new ArrayList<>();
    private final Set<String> assumptions = new LinkedHashSet<>();

    Page(String name, String answer) {
        opening = Json.of("name", name).put("answer", answer);
    }

    /** With no lines, there is nothing to paste. */
    Page paste(String title, List<String> lines) {
        if (!lines.isEmpty()) {
            settings.add(Json.of("title", title).put("text", String.join("\n", lines)));
        }
        return this;
    }

    /** Sentences under the answer. */
    Page remarks(List<String> sentences) {
        remarks.addAll(sentences);
        return this;
    }

    Page table(String title, TextTable table, String note) {
        return table(title, table, note, Optional.empty());
    }

    /** The row that starts with {@code best} is marked. */
    Page table(String title, TextTable table, String note, Optional<String> best) {
        return show(table.json()
                .put("type", "table")
                .put("title", title)
                .put("note", note)
                .put("best", best));
    }

    /** Adds a piece of evidence, of a type that the page's scripts draw. */
    Page show(Json part) {
        evidence.add(part);
        return this;
    }

    Page maps(Stream<Json> more) {
        more.forEach(maps::add);
        return this;
    }

    Page runs(RunDetails details) {
        runs.addAll(details.embeddable());
        return this;
    }

    public Page assuming(List<String> sentences) {
        sentences.stream().filter(sentence -> !sentence.isEmpty()).forEach(assumptions::add);
        return this;
    }

    /** The answer has a script of its own before the large data, so that it shows while the rest loads. */
    public void write(PrintWriter out) {
        String[] frame = resource("frame.html").split("<!-- (?:style|answer|scripts) -->", -1);
        out.print(frame[0] + "<style>\n" + resource("page.css") + "</style>" + frame[1]);
        data(opening.put("settings", settings.stream()).put("remarks", remarks).embeddable(), out);
        out.print("<script>\n\"use strict\";\n" + resource("answer.js") + "</script>" + frame[2]);
        data(
                Json.of("evidence", evidence.stream())
                        .put("maps", maps.stream())
                        .put("assumptions", assumptions)
                        .embeddable(),
                out);
        runs.forEach(run -> data(run, out));
        out.print("<script>\n" + resource(D3) + "</script>\n<script>\n\"use strict\";\n");
        SCRIPTS.forEach(script -> out.print(resource(script + ".js")));
        out.print("</script>" + frame[3]);
    }

    private static void data(String json, PrintWriter out) {
        out.print("<script type=\"application/json\">" + json + "</script>\n");
    }

    private static String resource(String name) {
        try {
            return IOUtils.toString(Page.class.getResource(name), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
