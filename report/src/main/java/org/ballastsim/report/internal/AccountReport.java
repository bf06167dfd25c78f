package org.ballastsim.report.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ballastsim.scenarios.internal.Account;
import org.ballastsim.simulator.internal.Wording;

/** What some changes do to a script, and what they ask of the real code. */
public final class AccountReport {
    private AccountReport() {}

    static void requirements(Account account, PrintWriter out) {
        Map<String, List<String>> byRequirement = account.changes().stream()
                .collect(Collectors.groupingBy(
                        Account.Entry::requires,
                        LinkedHashMap::new,
                        Collectors.mapping(Account.Entry::change, Collectors.toList())));
        byRequirement.forEach((requires, changes) -> {
            changes.forEach(change -> out.println("  " + Wording.printable(change)));
            Columns.paragraph(out, "    ", "To be legal, " + requires + ".");
        });
    }

    static void beforeAndAfter(Account account, PrintWriter out) {
        out.println("  Before:");
        account.before().forEach(line -> out.println("    " + Wording.printable(line)));
        out.println("  After:");
        account.after().forEach(line -> out.println("    " + Wording.printable(line)));
    }

    public static void json(Account account, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("changes");
        for (Account.Entry entry : account.changes()) {
            json.writeStartObject();
            json.writeStringField("change", entry.change());
            json.writeStringField("requires", entry.requires());
            json.writeEndObject();
        }
        json.writeEndArray();
        Json.strings(json, "script_before", account.before());
        Json.strings(json, "script_after", account.after());
    }
}
