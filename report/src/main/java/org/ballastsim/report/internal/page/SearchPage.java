package org.ballastsim.report.internal.page;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.tree.YamlWriter;
import org.ballastsim.report.internal.study.RankingReport;
import org.ballastsim.report.internal.writer.RangeFigures;
import org.ballastsim.scenarios.internal.quality.PartitionQuality;
import org.ballastsim.scenarios.internal.range.FitRange;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.search.Candidate;
import org.ballastsim.scenarios.internal.search.Ranking;
import org.ballastsim.scenarios.internal.search.SearchOptions;
import org.ballastsim.simulator.internal.Wording;

/** The page of a search. */
public final class SearchPage {
    private SearchPage() {}

    /** {@code setting} has the winner in its model's own words, if those are short enough to paste. */
    public static Page of(
            Ranking ranking,
            PartitionedVariant today,
            PartitionedVariant winner,
            List<String> setting,
            List<String> notes) {
        Candidate best = ranking.best().get(0);
        long ties = ranking.best().stream().filter(ranking::ties).count() - 1;
        Page page = new Page(
                        ranking.name(),
                        "Beside today's, the "
                                + (ranking.options().goal() == SearchOptions.Goal.TIME ? "fastest" : "cheapest")
                                + " setting, on " + Wording.count(best.ranks(), "rank") + ", is "
                                + RangeFigures.gain(RankingReport.speedup(ranking, best), ranking.range(best))
                                + "."
                                + (ties > 0 ? " It is a tie with " + Wording.count(ties, "other") + "." : ""))
                .paste(
                        setting.isEmpty() ? "Its keys, for a variant" : "The setting to paste",
                        setting.isEmpty() ? variantKeys(best, winner) : setting)
                .remarks(notes)
                .remarks(RankingReport.origin(ranking).stream().toList())
                .show(Chart.points(
                        "Time against cost",
                        new Chart.Axis(
                                ranking.years().isPresent() ? "node-hours for a simulated year" : "node-seconds",
                                "",
                                false),
                        new Chart.Axis("run time", "s", false),
                        series(
                                "the best candidates",
                                Chart.Style.POINTS,
                                ranking,
                                ranking.best().stream()
                                        .limit(ranking.options().top())
                                        .toList()),
                        series(
                                "the fastest on each number of nodes",
                                Chart.Style.LINE,
                                ranking,
                                ranking.tradeOff().size() > 1 ? ranking.tradeOff() : List.of()),
                        series("today", Chart.Style.TODAY, ranking, List.of(ranking.baseline())),
                        series("winner", Chart.Style.BEST, ranking, List.of(best))))
                .table(
                        "The best candidates",
                        RankingReport.best(ranking),
                        RankingReport.counted(ranking.counts()) + ".");
        if (ranking.tradeOff().size() > 1) {
            page.table("The fastest on each number of nodes", RankingReport.tradeOff(ranking), "");
        }
        if (today.hasOwnCells()) {
            page.maps(MapData.of("today", PartitionQuality.of(today), 2))
                    .maps(MapData.of("winner", PartitionQuality.of(winner), 2));
        }
        return page.assuming(
                List.of(ComparisonPage.unlessFitted(!ranking.ranges().isEmpty())));
    }

    /** The partitioner is given whole, since a search also lifts keys that it does not vary. */
    private static List<String> variantKeys(Candidate best, PartitionedVariant winner) {
        return Stream.concat(
                        Stream.of(
                                "ranks: " + best.ranks(),
                                "partitioner: "
                                        + YamlWriter.write(winner.variant()
                                                        .layout()
                                                        .partitioner()
                                                        .options())
                                                .strip()),
                        best.settings().entrySet().stream()
                                .filter(key -> !key.getKey().matches("ranks|partitioner(\\..*)?"))
                                .map(key -> key.getKey().replace(".", ": {") + ": " + key.getValue()
                                        + "}".repeat(key.getKey().split("\\.", -1).length - 1)))
                .toList();
    }

    private static Stream<String> keys(Candidate candidate) {
        return candidate.settings().entrySet().stream().map(key -> key.getKey() + ": " + key.getValue());
    }

    private static Chart.Series series(String name, Chart.Style style, Ranking ranking, List<Candidate> candidates) {
        return new Chart.Series(
                name,
                style,
                candidates.stream()
                        .map(candidate -> new Chart.Point(
                                Stream.concat(Stream.of(Wording.count(candidate.ranks(), "rank")), keys(candidate))
                                        .collect(Collectors.joining(", "))
                                        .replace("partitioner.", ""),
                                ranking.nodeHoursAYear(candidate).orElse(candidate.nodes() * candidate.time()),
                                candidate.time(),
                                ranking.range(candidate).map(FitRange::time)))
                        .toList());
    }
}
