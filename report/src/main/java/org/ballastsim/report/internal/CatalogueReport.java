package org.ballastsim.report.internal;

import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import org.ballastsim.scenarios.internal.Catalogue;

/** The list of examples and plug-ins. */
final class CatalogueReport {
    private CatalogueReport() {}

    static void text(Map<String, List<Catalogue.Entry>> catalogue, PrintWriter out) {
        String separator = "";
        for (Map.Entry<String, List<Catalogue.Entry>> kind : catalogue.entrySet()) {
            out.println(separator + kind.getKey().replace('_', ' '));
            var table = new Columns(2);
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

    static void json(Map<String, List<Catalogue.Entry>> catalogue, PrintWriter out) {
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

    static void csv(Map<String, List<Catalogue.Entry>> catalogue, PrintWriter out) {
        Csv.row(out, "kind", "name", "description", "keys");
        catalogue.forEach((kind, entries) -> entries.forEach(
                entry -> Csv.row(out, kind, entry.name(), entry.description(), String.join(" ", entry.keys()))));
    }
}
