package org.ballastsim.report.internal.page;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ballastsim.report.internal.study.SurveyData;
import org.ballastsim.report.internal.study.SurveyText;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.scenarios.internal.quality.PartitionQuality;
import org.ballastsim.scenarios.internal.quality.PartitionSurvey;
import org.ballastsim.simulator.internal.Wording;

/** The page of a scenario's partitions. */
public final class PartitionPage {
    private PartitionPage() {}

    public static Page of(PartitionSurvey survey) {
        boolean hasWork =
                survey.variants().stream().noneMatch(variant -> variant.loads().isEmpty());
        ToDoubleFunction<PartitionQuality> balance =
                variant -> SurveyData.balance(hasWork ? variant.load() : variant.of(PartitionQuality.Figure.WET_CELLS))
                        .orElse(1);
        var table = new TextTable(1);
        SurveyText.rows(survey).forEach(table::add);
        return new Page(
                        survey.name(),
                        survey.variants().stream()
                                .max(Comparator.comparingDouble(balance))
                                .map(best -> Wording.quote(best.name()) + " has "
                                        + (survey.variants().size() > 1 ? "the best" : "a") + " balance of "
                                        + (hasWork ? "all work" : "wet cells") + ": the mean rank has "
                                        + Figures.percent(balance.applyAsDouble(best), 1) + " as much as the fullest.")
                                .orElse("No partition could be made."))
                .remarks(List.of("Balance alone does not give the run time; ballast compare does."))
                .table("Partitions", table, String.join(" ", SurveyText.notes(survey)))
                .maps(survey.variants().stream()
                        .flatMap(variant -> MapData.of(
                                variant.name(), variant, survey.variants().size())));
    }
}
