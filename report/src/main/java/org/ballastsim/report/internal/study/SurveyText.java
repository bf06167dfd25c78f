package org.ballastsim.report.internal.study;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.scenarios.internal.quality.PartitionQuality;
import org.ballastsim.scenarios.internal.quality.PartitionQuality.Figure;
import org.ballastsim.scenarios.internal.quality.PartitionSurvey;
import org.ballastsim.simulator.internal.Wording;

/** The partitions of a scenario for people, side by side. */
public final class SurveyText {
    private SurveyText() {}

    public static void print(PartitionSurvey survey, boolean perRank, PrintWriter out) {
        out.println(Wording.printable(survey.name()));
        out.println();
        var table = new TextTable(1);
        rows(survey).forEach(table::add);
        table.print(out);
        out.println();
        notes(survey).forEach(note -> TextTable.paragraph(out, "", note));
        for (PartitionQuality variant : perRank ? survey.variants() : List.<PartitionQuality>of()) {
            out.println();
            out.println(Wording.printable(variant.name()) + ", by rank");
            var ranks = new TextTable(0);
            ranks.add(
                    "rank",
                    Stream.of(Figure.values()).map(figure -> figure.key().replace('_', ' ')));
            IntStream.range(0, variant.ranks())
                    .forEach(rank -> ranks.add(
                            rank, variant.byRank().values().stream().map(values -> Wording.number(values[rank]))));
            ranks.print(out);
        }
    }

    /** The rows of the table, of which the first is the heading. */
    public static List<List<String>> rows(PartitionSurvey survey) {
        List<List<String>> rows = new ArrayList<>();
        BiConsumer<String, Function<PartitionQuality, String>> row = (name, cell) -> rows.add(
                Stream.concat(Stream.of(name), survey.variants().stream().map(cell))
                        .toList());
        row.accept("", PartitionQuality::name);
        row.accept("ranks", variant -> Wording.number(variant.ranks()));
        row.accept("empty ranks", variant -> Wording.number((double) variant.emptyRanks()));
        row.accept("wet cells a rank", variant -> range(variant.of(Figure.WET_CELLS)));
        row.accept("blocks", variant -> total(variant.of(Figure.BLOCKS)));
        row.accept("blocks a rank", variant -> range(variant.of(Figure.BLOCKS)));
        row.accept(
                "dropped land",
                variant -> variant.land() == 0
                        ? Wording.number(variant.droppedLand())
                        : Wording.number(variant.droppedLand()) + " ("
                                + Figures.percent(variant.droppedLand(), variant.land()) + ")");
        row.accept("cut", variant -> Wording.number(variant.edgeCut()));
        row.accept("neighbours a rank", variant -> range(variant.of(Figure.NEIGHBOURS)));
        row.accept("halo cells", variant -> total(variant.of(Figure.HALO_CELLS)));
        row.accept("halo cells a rank", variant -> range(variant.of(Figure.HALO_CELLS)));
        row.accept("pieces", variant -> total(variant.of(Figure.PIECES)));
        row.accept("ranks in several pieces", variant -> Wording.number((double) variant.splitRanks()));
        row.accept(
                "balance of wet cells", variant -> Figures.percent(SurveyData.balance(variant.of(Figure.WET_CELLS))));
        List<String> paths = survey.variants().stream()
                .flatMap(variant -> variant.loads().keySet().stream())
                .distinct()
                .toList();
        if (paths.size() > 1) {
            row.accept("balance of all work", variant -> Figures.percent(SurveyData.balance(variant.load())));
        }
        paths.forEach(path -> row.accept(
                "balance of " + Wording.quote(path),
                variant -> Figures.percent(SurveyData.balance(variant.loads().getOrDefault(path, new double[1])))));
        return rows;
    }

    public static List<String> notes(PartitionSurvey survey) {
        return Stream.concat(
                        Stream.of("Figures for a rank are least / mean / most. Balance is the mean over the most."
                                + " Halos are one cell wide, with corners."),
                        survey.failures().entrySet().stream()
                                .map(failure -> Wording.quote(failure.getKey()) + " could not be made: "
                                        + failure.getValue().getMessage()))
                .toList();
    }

    private static String total(double[] values) {
        return Wording.number(Arrays.stream(values).sum());
    }

    private static String range(double[] values) {
        var all = Arrays.stream(values).summaryStatistics();
        return Wording.number(all.getMin()) + " / "
                + Wording.number(
                        all.getAverage() < 100 ? Math.rint(10 * all.getAverage()) / 10 : Math.rint(all.getAverage()))
                + " / " + Wording.number(all.getMax());
    }
}
