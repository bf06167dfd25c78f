package org.ballastsim.report.internal.study;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.report.internal.writer.Csv;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.report.internal.writer.RangeFigures;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.scenarios.internal.search.Candidate;
import org.ballastsim.scenarios.internal.search.Ranking;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.analysis.Efficiency;

/** The result of a search. */
public final class RankingReport {
    private RankingReport() {}

    public static OptionalDouble speedup(Ranking ranking, Candidate candidate) {
        return Efficiency.ratio(ranking.baseline().time(), candidate.time());
    }

    public static void text(Ranking ranking, PrintWriter out) {
        Ranking.Counts counts = ranking.counts();
        out.println(
                Wording.printable(ranking.name()) + (counts.shard().equals("1/1") ? "" : ": shard " + counts.shard()));
        out.println(counted(counts) + (counts.refused() > 0 ? ":" : "."));
        counts.illegal()
                .forEach(refusal ->
                        TextTable.paragraph(out, "  " + refusal.count() + " like this: ", refusal.example()));
        if (ranking.best().isEmpty()) {
            return;
        }
        long ties = ranking.best().stream().filter(ranking::ties).count();
        out.println();
        best(ranking).print(out);
        if (ties > 1) {
            out.println(
                    ties + " are within " + Figures.percent(ranking.options().tie(), 1) + " of the best.");
        }
        if (counts.isComplete() && counts.shard().equals("1/1")) {
            origin(ranking).ifPresent(sentence -> TextTable.paragraph(out, "", sentence));
        }
        if (ranking.tradeOff().size() > 1) {
            out.println();
            out.println("Time against cost: the fastest on each number of nodes that gains anything.");
            tradeOff(ranking).print(out);
        }
    }

    private static boolean hasOtherRanks(Ranking ranking, Candidate candidate) {
        return ranking.speedupFromRanks(candidate)
                        .orElse(candidate.ranks() == ranking.baseline().ranks() ? 1 : 0)
                != 1;
    }

    /** Says how much of the best one's gain is merely that of more ranks. */
    public static Optional<String> origin(Ranking ranking) {
        Candidate best = ranking.best().get(0);
        String ranks = "The best has " + Wording.count(best.ranks(), "rank") + " for today's "
                + Wording.number(ranking.baseline().ranks());
        return Optional.of(
                        ranking.speedupFromRanks(best).isPresent()
                                ? ranks + ". Today's settings would be "
                                        + Figures.speedup(ranking.speedupFromRanks(best))
                                        + " as fast on as many cores, and the best is "
                                        + Figures.speedup(ranking.speedupFromSettings(best)) + " as fast as that."
                                : ranks + ", so its speedup is not that of its settings alone;"
                                        + " today's cannot run on as many.")
                .filter(any -> hasOtherRanks(ranking, best));
    }

    /** What became of the candidates, with no full stop. */
    public static String counted(Ranking.Counts counts) {
        return (counts.isComplete() ? "Of " : "Stopped early. Of ")
                + Wording.count(counts.candidates(), "candidate") + ", " + Wording.number(counts.simulated())
                + " simulated, " + Wording.number(counts.pruned()) + " ruled out by their lower bound, and "
                + Wording.number(counts.refused()) + " illegal";
    }

    public static TextTable best(Ranking ranking) {
        long ties = ranking.best().stream().filter(ranking::ties).count();
        return table(
                ranking,
                ranking.best().stream().limit(ranking.options().top()).toList(),
                n -> ties > 1 && n < ties ? "tie" : "" + (n + 1));
    }

    public static TextTable tradeOff(Ranking ranking) {
        return table(ranking, ranking.tradeOff(), n -> "");
    }

    private static TextTable table(Ranking ranking, List<Candidate> candidates, IntFunction<String> place) {
        List<String> keys = candidates.stream()
                .flatMap(candidate -> candidate.settings().keySet().stream())
                .distinct()
                .toList();
        boolean split = candidates.stream()
                .anyMatch(candidate -> hasOtherRanks(ranking, candidate)
                        && ranking.speedupFromRanks(candidate).isPresent());
        var table = new TextTable(1 + keys.size());
        table.add(
                "",
                keys.stream().map(key -> key.replaceFirst("^(partitioner|machine)\\.", "")),
                List.of("ranks", "nodes", "idle", "time", "speedup"),
                ranking.ranges().isEmpty() ? List.of() : List.of(RangeFigures.HEADING),
                split ? List.of("by ranks", "by settings") : List.of(),
                ranking.years().isPresent() ? "node-hours a year" : "node-seconds");
        BiConsumer<String, Candidate> row = (lead, candidate) -> table.add(
                lead,
                keys.stream().map(key -> candidate.settings().getOrDefault(key, "")),
                Stream.of(candidate.ranks(), candidate.nodes(), candidate.idleCores())
                        .map(Wording::number),
                Figures.time(candidate.time()),
                Figures.speedup(speedup(ranking, candidate)),
                ranking.ranges().isEmpty() ? List.of() : List.of(RangeFigures.speedup(ranking.range(candidate))),
                Stream.of(ranking.speedupFromRanks(candidate), ranking.speedupFromSettings(candidate))
                        .filter(any -> split)
                        .map(Figures::speedup),
                Figures.digits(ranking.nodeHoursAYear(candidate).orElse(candidate.nodes() * candidate.time())));
        row.accept("now", ranking.baseline());
        IntStream.range(0, candidates.size()).forEach(n -> row.accept(place.apply(n), candidates.get(n)));
        return table;
    }

    public static Json json(Ranking ranking) {
        Ranking.Counts counts = ranking.counts();
        Function<Ranking.Refusal, Json> refusal =
                kind -> Json.of("example", kind.example()).put("count", kind.count());
        return Json.of("name", ranking.name())
                .put("goal", ranking.options().goal().key())
                .put("search", counts.search())
                .put("shard", counts.shard())
                .put("complete", counts.isComplete())
                .put("candidates", counts.candidates())
                .put("simulated", counts.simulated())
                .put("pruned", counts.pruned())
                .put("illegal", counts.refused())
                .put("refusals", counts.illegal().stream().map(refusal))
                .put("baseline", json(ranking, ranking.baseline()))
                .put("best", ranking.best().stream().map(candidate -> json(ranking, candidate)))
                .put("trade_off", ranking.tradeOff().stream().map(candidate -> json(ranking, candidate)));
    }

    static Json json(Ranking ranking, Candidate candidate) {
        return Json.of("settings", candidate.settings())
                .put("ranks", candidate.ranks())
                .put("nodes", candidate.nodes())
                .put("idle_cores", candidate.idleCores())
                .put("time_s", candidate.time())
                .put("speedup", speedup(ranking, candidate))
                .put("speedup_from_ranks", ranking.speedupFromRanks(candidate))
                .put("speedup_from_settings", ranking.speedupFromSettings(candidate))
                .put("node_hours", candidate.nodeHours())
                .put("node_hours_per_year", ranking.nodeHoursAYear(candidate))
                .put("tie", !ranking.best().isEmpty() && ranking.ties(candidate))
                .put("index", candidate.index())
                .put("fingerprint", candidate.fingerprint())
                .putAll(RangeFigures.json(ranking.range(candidate)));
    }

    public static void csv(Ranking ranking, PrintWriter out) {
        List<String> columns = Stream.concat(
                        ranking.best().stream()
                                .flatMap(candidate -> candidate.settings().keySet().stream())
                                .distinct(),
                        Stream.of(
                                "ranks",
                                "nodes",
                                "idle_cores",
                                "time_s",
                                "speedup",
                                "node_hours",
                                "tie",
                                "trade_off",
                                "speedup_from_ranks",
                                "speedup_from_settings"))
                .toList();
        Csv.print(
                out,
                Stream.concat(
                                columns.stream(),
                                Wording.words(RangeFigures.COLUMNS.strip()).stream()
                                        .filter(any -> !ranking.ranges().isEmpty()))
                        .toList(),
                Stream.concat(ranking.best().stream(), ranking.tradeOff().stream())
                        .distinct()
                        .map(candidate -> json(ranking, candidate)
                                .putAll(candidate.settings())
                                .put("trade_off", ranking.tradeOff().contains(candidate))));
    }
}
