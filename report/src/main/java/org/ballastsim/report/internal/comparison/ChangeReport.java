package org.ballastsim.report.internal.comparison;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.scenarios.internal.run.ChangeSummary;
import org.ballastsim.simulator.internal.Wording;

/** What some changes do to a script, and what they ask of the real code. */
public final class ChangeReport {
    private ChangeReport() {}

    public static void requirements(ChangeSummary summary, PrintWriter out) {
        Map<String, List<String>> byRequirement = summary.changes().stream()
                .collect(Collectors.groupingBy(
                        ChangeSummary.Entry::requires,
                        LinkedHashMap::new,
                        Collectors.mapping(ChangeSummary.Entry::change, Collectors.toList())));
        byRequirement.forEach((requires, changes) -> {
            changes.forEach(change -> out.println("  " + Wording.printable(change)));
            TextTable.paragraph(out, "    ", "To be legal, " + requires + ".");
        });
    }

    public static void beforeAndAfter(ChangeSummary summary, PrintWriter out) {
        out.println("  Before:");
        summary.before().forEach(line -> out.println("    " + Wording.printable(line)));
        out.println("  After:");
        summary.after().forEach(line -> out.println("    " + Wording.printable(line)));
    }

    public static Json json(ChangeSummary summary) {
        return Json.of(
                        "changes",
                        summary.changes().stream()
                                .map(entry -> Json.of("change", entry.change()).put("requires", entry.requires())))
                .put("script_before", summary.before())
                .put("script_after", summary.after());
    }
}
