package org.ballastsim.report.internal.study;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.scenarios.internal.catalogue.Catalogue;

/** The list of examples and plug-ins. */
public final class CatalogueReport {
    private CatalogueReport() {}

    public static void text(Map<String, List<Catalogue.Entry>> catalogue, PrintWriter out) {
        String separator = "";
        for (Map.Entry<String, List<Catalogue.Entry>> kind : catalogue.entrySet()) {
            out.println(separator + kind.getKey().replace('_', ' '));
            var table = new TextTable(2);
            for (Catalogue.Entry entry : kind.getValue()) {
                table.add("  " + entry.name(), entry.description());
                if (!entry.keys().isEmpty()) {
                    table.add("", "  keys: " + String.join(", ", entry.keys()));
                }
            }
            table.print(out);
            separator = System.lineSeparator();
        }
    }

    public static Json json(Map<String, List<Catalogue.Entry>> catalogue) {
        var json = new Json();
        catalogue.forEach((kind, entries) -> json.put(kind, entries.stream().map(CatalogueReport::json)));
        return json;
    }

    private static Json json(Catalogue.Entry entry) {
        return Json.of("name", entry.name())
                .put("description", entry.description())
                .put("keys", entry.keys());
    }

    public static void csv(Map<String, List<Catalogue.Entry>> catalogue, PrintWriter out) {
        List<Json> rows = new ArrayList<>();
        catalogue.forEach((kind, entries) -> entries.forEach(entry ->
                rows.add(json(entry).put("kind", kind).put("keys", String.join(" ", entry.keys())))));
        Csv.print(out, "kind name description keys", rows.stream());
    }
}
