package org.ballastsim.report.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.scenarios.internal.search.Entry;
import org.ballastsim.scenarios.internal.search.Ranking;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.analysis.Efficiency;

/** The result of a search. */
final class RankingReport {
    private RankingReport() {}

    private static OptionalDouble speedup(Ranking ranking, Entry entry) {
        return Efficiency.ratio(ranking.baseline().time(), entry.time());
    }

    static void text(Ranking ranking, PrintWriter out) {
        Ranking.Counts counts = ranking.counts();
        out.println(
                Wording.printable(ranking.name()) + (counts.shard().equals("1/1") ? "" : ": shard " + counts.shard()));
        out.println((counts.isComplete() ? "Of " : "Stopped early. Of ")
                + Wording.count(counts.candidates(), "candidate") + ", " + Wording.number(counts.simulated())
                + " simulated, " + Wording.number(counts.pruned()) + " ruled out by their lower bound, and "
                + Wording.number(counts.refused()) + " illegal" + (counts.refused() > 0 ? ":" : "."));
        counts.illegal()
                .forEach(refusal -> Columns.paragraph(out, "  " + refusal.count() + " like this: ", refusal.example()));
        if (ranking.best().isEmpty()) {
            return;
        }
        long ties = ranking.best().stream().filter(ranking::ties).count();
        out.println();
        table(
                ranking,
                ranking.best().stream().limit(ranking.brief().top()).toList(),
                n -> ties > 1 && n < ties ? "tie" : "" + (n + 1),
                out);
        if (ties > 1) {
            out.println(ties + " are within " + Figures.percent(ranking.brief().tie(), 1) + " of the best.");
        }
        if (ranking.tradeOff().size() > 1) {
            out.println();
            out.println("Time against cost: the fastest on each number of nodes that gains anything.");
            table(ranking, ranking.tradeOff(), n -> "", out);
        }
    }

    private static void table(Ranking ranking, List<Entry> entries, IntFunction<String> place, PrintWriter out) {
        List<String> keys = List.copyOf(entries.get(0).settings().keySet());
        var table = new Columns(1 + keys.size());
        table.add(Stream.of(
                        Stream.of(""),
                        keys.stream().map(key -> key.replace("partitioner.", "")),
                        Stream.of(
                                "ranks",
                                "nodes",
                                "idle",
                                "time",
                                "speedup",
                                ranking.years().isPresent() ? "node-hours a year" : "node-seconds"))
                .flatMap(cells -> cells)
                .toList());
        BiConsumer<String, Entry> row = (lead, entry) -> table.add(Stream.of(
                        Stream.of(lead),
                        keys.stream().map(key -> entry.settings().getOrDefault(key, "")),
                        Stream.of(
                                Wording.number(entry.ranks()),
                                Wording.number(entry.nodes()),
                                Wording.number(entry.idleCores()),
                                Figures.time(entry.time()),
                                Figures.speedup(speedup(ranking, entry)),
                                Figures.digits(ranking.nodeHoursAYear(entry).orElse(entry.nodes() * entry.time()))))
                .flatMap(cells -> cells)
                .toList());
        row.accept("now", ranking.baseline());
        IntStream.range(0, entries.size()).forEach(n -> row.accept(place.apply(n), entries.get(n)));
        table.print(out);
    }

    static void json(Ranking ranking, JsonGenerator json) throws IOException {
        Ranking.Counts counts = ranking.counts();
        json.writeStringField("name", ranking.name());
        json.writeStringField("goal", ranking.brief().goal().key());
        json.writeStringField("search", counts.search());
        json.writeStringField("shard", counts.shard());
        json.writeBooleanField("complete", counts.isComplete());
        json.writeNumberField("candidates", counts.candidates());
        json.writeNumberField("simulated", counts.simulated());
        json.writeNumberField("pruned", counts.pruned());
        json.writeNumberField("illegal", counts.refused());
        json.writeArrayFieldStart("refusals");
        for (Ranking.Refusal refusal : counts.illegal()) {
            json.writeStartObject();
            json.writeStringField("example", refusal.example());
            json.writeNumberField("count", refusal.count());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeFieldName("baseline");
        entry(ranking, ranking.baseline(), json);
        for (String key : List.of("best", "trade_off")) {
            json.writeArrayFieldStart(key);
            for (Entry entry : key.equals("best") ? ranking.best() : ranking.tradeOff()) {
                entry(ranking, entry, json);
            }
            json.writeEndArray();
        }
    }

    private static void entry(Ranking ranking, Entry entry, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeObjectFieldStart("settings");
        for (Map.Entry<String, String> setting : entry.settings().entrySet()) {
            json.writeStringField(setting.getKey(), setting.getValue());
        }
        json.writeEndObject();
        json.writeNumberField("ranks", entry.ranks());
        json.writeNumberField("nodes", entry.nodes());
        json.writeNumberField("idle_cores", entry.idleCores());
        Json.number(json, "time_s", entry.time());
        Json.number(json, "speedup", speedup(ranking, entry));
        Json.number(json, "node_hours", entry.nodeHours());
        Json.number(json, "node_hours_per_year", ranking.nodeHoursAYear(entry));
        json.writeBooleanField("tie", !ranking.best().isEmpty() && ranking.ties(entry));
        json.writeNumberField("index", entry.index());
        json.writeStringField("fingerprint", entry.fingerprint());
        json.writeEndObject();
    }

    static void csv(Ranking ranking, PrintWriter out) {
        List<String> keys = ranking.best().stream()
                .flatMap(entry -> entry.settings().keySet().stream())
                .distinct()
                .toList();
        Csv.row(
                out,
                keys.stream(),
                "ranks",
                "nodes",
                "idle_cores",
                "time_s",
                "speedup",
                "node_hours",
                "tie",
                "trade_off");
        Stream.concat(ranking.best().stream(), ranking.tradeOff().stream())
                .distinct()
                .forEach(entry -> Csv.row(
                        out,
                        keys.stream().map(key -> entry.settings().getOrDefault(key, "")),
                        entry.ranks(),
                        entry.nodes(),
                        entry.idleCores(),
                        entry.time(),
                        speedup(ranking, entry),
                        entry.nodeHours(),
                        ranking.ties(entry),
                        ranking.tradeOff().contains(entry)));
    }
}
