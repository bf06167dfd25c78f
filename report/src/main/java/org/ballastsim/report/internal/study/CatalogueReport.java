package org.ballastsim.report.internal.study;

import java.io.PrintWriter;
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

    public static void json(Map<String, List<Catalogue.Entry>> catalogue, PrintWriter out) {
        Json.document(out, json -> {
            for (Map.Entry<String, List<Catalogue.Entry>> kind : catalogue.entrySet()) {
                json.writeArrayFieldStart(kind.getKey());
                for (Catalogue.Entry entry : kind.getValue()) {
                    json.writeStartObject();
                    json.writeStringField("name", entry.name());
                    json.writeStringField("description", entry.description());
                    Json.strings(json, "keys", entry.keys());
                    json.writeEndObject();
                }
                json.writeEndArray();
            }
        });
    }

    public static void csv(Map<String, List<Catalogue.Entry>> catalogue, PrintWriter out) {
        Csv.row(out, "kind", "name", "description", "keys");
        catalogue.forEach((kind, entries) -> entries.forEach(
                entry -> Csv.row(out, kind, entry.name(), entry.description(), String.join(" ", entry.keys()))));
    }
}
