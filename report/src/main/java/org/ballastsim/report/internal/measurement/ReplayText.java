package org.ballastsim.report.internal.measurement;

import java.io.PrintWriter;
import java.util.Collections;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import org.ballastsim.report.internal.explanation.ExplanationText;
import org.ballastsim.report.internal.explanation.Findings;
import org.ballastsim.report.internal.explanation.Section;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.scenarios.Failure;
import org.ballastsim.scenarios.Outcome;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.analysis.PhaseTimer;
import org.ballastsim.validation.internal.replay.Replay;
import org.ballastsim.validation.internal.replay.ReplayedVariant;

/** Predicted and measured, side by side. */
public final class ReplayText {
    private ReplayText() {}

    public static void print(Replay replay, Set<Section> sections, boolean perRank, PrintWriter out) {
        out.println(Wording.printable(replay.measured().name())
                + replay.variants().stream()
                        .findFirst()
                        .map(first -> ": measured with " + Wording.printable(replay.library()) + ", as the median of "
                                + Wording.count(first.times().size(), "run"))
                        .orElse(""));
        out.println();
        variants(replay).print(out);
        out.println();
        out.println("The error is that of the prediction. Times of phases are means over ranks, waiting included.");
        for (Failure failure : replay.measured().failures()) {
            out.println(Wording.quote(failure.name()) + " could not run: " + Wording.printable(failure.reason()));
        }
        replay.variants()
                .forEach(variant -> variant.doubt().ifPresent(doubt -> TextTable.paragraph(out, "", doubt + ".")));
        for (ReplayedVariant variant : replay.variants()) {
            out.println();
            phases(variant).print(out);
            out.println();
            if (sections.isEmpty() && !perRank) {
                Findings.of(variant.explanation()).forEach(finding -> TextTable.paragraph(out, "- ", finding));
            } else {
                ExplanationText.print(variant.explanation(), sections, perRank, out);
            }
        }
    }

    public static TextTable variants(Replay replay) {
        var table = new TextTable(1);
        table.add(
                Wording.words("variant ranks predicted measured error fastest slowest"),
                "predicted speedup",
                "measured speedup");
        for (Outcome outcome : replay.measured().variants()) {
            ReplayData.find(replay, outcome)
                    .ifPresentOrElse(
                            variant -> addRow(table, replay, variant),
                            () -> table.add(outcome.name(), "", "", "failed"));
        }
        return table;
    }

    private static void addRow(TextTable table, Replay replay, ReplayedVariant variant) {
        Prediction run = variant.explanation().prediction();
        OptionalDouble speedup = replay.measured().speedup(run);
        boolean doubtfulBaseline = !replay.variants().get(0).doubts().isEmpty() && speedup.isPresent();
        table.add(
                run.name(),
                Wording.number(run.ranks()),
                Stream.of(variant.predicted(), run.time()).map(Figures::time),
                Figures.error(variant.predicted(), run.time()),
                Stream.of(Collections.min(variant.times()), Collections.max(variant.times()))
                        .map(Figures::time),
                Stream.of(replay.predictedSpeedup(variant), speedup).map(Figures::speedup),
                !variant.doubts().isEmpty()
                        ? "inconclusive"
                        : doubtfulBaseline ? "against an inconclusive baseline" : "");
    }

    public static TextTable phases(ReplayedVariant variant) {
        var table = new TextTable(1);
        table.add(
                "phases of " + Wording.quote(variant.explanation().prediction().name()),
                "predicted",
                "measured",
                "error",
                "waiting in it");
        for (PhaseTimer phase : variant.phases()) {
            table.add(
                    phase.path(),
                    Figures.time(variant.predicted(phase)),
                    Figures.time(phase.time().mean()),
                    Figures.error(variant.predicted(phase), phase.time().mean()),
                    phase.communicates() ? Figures.time(phase.waiting()) : "");
        }
        return table;
    }
}
