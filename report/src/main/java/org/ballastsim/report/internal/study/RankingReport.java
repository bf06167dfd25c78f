package org.ballastsim.report.internal.study;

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
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.scenarios.internal.search.Candidate;
import org.ballastsim.scenarios.internal.search.Ranking;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.analysis.Efficiency;

/** The result of a search. */
public final class RankingReport {
    private RankingReport() {}

    private static OptionalDouble speedup(Ranking ranking, Candidate candidate) {
        return Efficiency.ratio(ranking.baseline().time(), candidate.time());
    }

    public static void text(Ranking ranking, PrintWriter out) {
        Ranking.Counts counts = ranking.counts();
        out.println(
                Wording.printable(ranking.name()) + (counts.shard().equals("1/1") ? "" : ": shard " + counts.shard()));
        out.println((counts.isComplete() ? "Of " : "Stopped early. Of ")
                + Wording.count(counts.candidates(), "candidate") + ", " + Wording.number(counts.simulated())
                + " simulated, " + Wording.number(counts.pruned()) + " ruled out by their lower bound, and "
                + Wording.number(counts.refused()) + " illegal" + (counts.refused() > 0 ? ":" : "."));
        counts.illegal()
                .forEach(refusal ->
                        TextTable.paragraph(out, "  " + refusal.count() + " like this: ", refusal.example()));
        if (ranking.best().isEmpty()) {
            return;
        }
        long ties = ranking.best().stream().filter(ranking::ties).count();
        out.println();
        table(
                ranking,
                ranking.best().stream().limit(ranking.options().top()).toList(),
                n -> ties > 1 && n < ties ? "tie" : "" + (n + 1),
                out);
        if (ties > 1) {
            out.println(
                    ties + " are within " + Figures.percent(ranking.options().tie(), 1) + " of the best.");
        }
        if (ranking.tradeOff().size() > 1) {
            out.println();
            out.println("Time against cost: the fastest on each number of nodes that gains anything.");
            table(ranking, ranking.tradeOff(), n -> "", out);
        }
    }

    private static void table(Ranking ranking, List<Candidate> candidates, IntFunction<String> place, PrintWriter out) {
        List<String> keys = List.copyOf(candidates.get(0).settings().keySet());
        var table = new TextTable(1 + keys.size());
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
        BiConsumer<String, Candidate> row = (lead, candidate) -> table.add(Stream.of(
                        Stream.of(lead),
                        keys.stream().map(key -> candidate.settings().getOrDefault(key, "")),
                        Stream.of(
                                Wording.number(candidate.ranks()),
                                Wording.number(candidate.nodes()),
                                Wording.number(candidate.idleCores()),
                                Figures.time(candidate.time()),
                                Figures.speedup(speedup(ranking, candidate)),
                                Figures.digits(ranking.nodeHoursAYear(candidate)
                                        .orElse(candidate.nodes() * candidate.time()))))
                .flatMap(cells -> cells)
                .toList());
        row.accept("now", ranking.baseline());
        IntStream.range(0, candidates.size()).forEach(n -> row.accept(place.apply(n), candidates.get(n)));
        table.print(out);
    }

    public static void json(Ranking ranking, JsonGenerator json) throws IOException {
        Ranking.Counts counts = ranking.counts();
        json.writeStringField("name", ranking.name());
        json.writeStringField("goal", ranking.options().goal().key());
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
        candidate(ranking, ranking.baseline(), json);
        for (String key : List.of("best", "trade_off")) {
            json.writeArrayFieldStart(key);
            for (Candidate candidate : key.equals("best") ? ranking.best() : ranking.tradeOff()) {
                candidate(ranking, candidate, json);
            }
            json.writeEndArray();
        }
    }

    private static void candidate(Ranking ranking, Candidate candidate, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeObjectFieldStart("settings");
        for (Map.Entry<String, String> setting : candidate.settings().entrySet()) {
            json.writeStringField(setting.getKey(), setting.getValue());
        }
        json.writeEndObject();
        json.writeNumberField("ranks", candidate.ranks());
        json.writeNumberField("nodes", candidate.nodes());
        json.writeNumberField("idle_cores", candidate.idleCores());
        Json.number(json, "time_s", candidate.time());
        Json.number(json, "speedup", speedup(ranking, candidate));
        Json.number(json, "node_hours", candidate.nodeHours());
        Json.number(json, "node_hours_per_year", ranking.nodeHoursAYear(candidate));
        json.writeBooleanField("tie", !ranking.best().isEmpty() && ranking.ties(candidate));
        json.writeNumberField("index", candidate.index());
        json.writeStringField("fingerprint", candidate.fingerprint());
        json.writeEndObject();
    }

    public static void csv(Ranking ranking, PrintWriter out) {
        List<String> keys = ranking.best().stream()
                .flatMap(candidate -> candidate.settings().keySet().stream())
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
                .forEach(candidate -> Csv.row(
                        out,
                        keys.stream().map(key -> candidate.settings().getOrDefault(key, "")),
                        candidate.ranks(),
                        candidate.nodes(),
                        candidate.idleCores(),
                        candidate.time(),
                        speedup(ranking, candidate),
                        candidate.nodeHours(),
                        ranking.ties(candidate),
                        ranking.tradeOff().contains(candidate)));
    }
}
