package org.ballastsim.report.internal.study;

import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ballastsim.report.internal.comparison.ChangeReport;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.RangeFigures;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.scenarios.internal.advice.Advice;
import org.ballastsim.scenarios.internal.advice.ChangeTrial;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.simulator.internal.Wording;

/** Advice for people. */
public record AdviceText(Advice advice, boolean inFull, PrintWriter out) {
    private static final int MOST_ROWS = 8;

    public void print() {
        PreparedRun prepared = advice.prepared();
        out.println(Wording.printable(advice.scenario()) + ", " + Wording.quote(prepared.name()) + ": "
                + Wording.count(prepared.schedule().ranks(), "rank") + ", "
                + Wording.count(prepared.length().steps(), "step") + ", "
                + Figures.time(advice.today().time().mean()));
        table(
                "Changes, each alone",
                advice.changes().stream()
                        .map(alternatives -> alternatives.get(0))
                        .toList());
        table("Bounds: what there is to gain in each place", advice.bounds());
        List<String> shifts = advice.bounds().stream()
                .filter(trial -> advice.shift(trial).isPresent())
                .sorted(Comparator.comparingDouble(
                        trial -> -advice.shift(trial).orElseThrow().waiting()))
                .limit(inFull ? Long.MAX_VALUE : 3)
                .map(trial -> "With " + trial.title() + ": " + shift(advice, trial))
                .toList();
        if (!shifts.isEmpty()) {
            out.println();
            shifts.forEach(shift -> TextTable.paragraph(out, "- ", shift));
        }
        advice.skipped().forEach(skipped -> TextTable.paragraph(out, "Not tried: ", skipped));
        out.println();
        combination();
    }

    public static String shift(Advice advice, ChangeTrial trial) {
        return advice.shift(trial)
                .map(shift -> "its timer shows " + Figures.time(shift.timer()) + ", but "
                        + Figures.time(shift.waiting()) + " of waiting moves to " + Wording.quote(shift.path()) + ".")
                .orElse("");
    }

    public static String verdict(Advice advice, ChangeTrial trial) {
        if (advice.verdict(trial) != Advice.Verdict.GAINS
                && advice.best().changes().size() > 1
                && advice.isInBest(trial)) {
            return "helps only with the others";
        }
        return switch (advice.verdict(trial)) {
            case GAINS -> "";
            case WILL_NOT_MATTER -> "will not matter";
            case TIE -> "a tie, within the noise";
            case LOSES -> "makes it slower";
        };
    }

    private void table(String title, List<ChangeTrial> trials) {
        out.println();
        if (trials.isEmpty()) {
            out.println("No change applies to this script.");
            return;
        }
        var table = new TextTable(1);
        List<String> ranges =
                trials.stream().anyMatch(trial -> advice.range(trial).isPresent())
                        ? List.of(RangeFigures.HEADING)
                        : List.of();
        table.add(title, "time", "saves", "speedup", ranges);
        // What a better network would give is always worth knowing, however little it is.
        Map<Boolean, List<ChangeTrial>> shown = trials.stream()
                .collect(Collectors.partitioningBy(trial -> inFull
                        || trials.indexOf(trial) < MOST_ROWS
                        || trial.changes().isEmpty()));
        shown.getOrDefault(true, List.of())
                .forEach(trial -> table.add(
                        shortened(trial.title()),
                        Figures.time(trial.time().mean()),
                        Figures.percent(
                                advice.saving(trial), advice.today().time().mean()),
                        Figures.speedup(advice.speedup(trial)),
                        ranges.stream().map(heading -> RangeFigures.speedup(advice.range(trial))),
                        verdict(advice, trial)));
        table.print(out);
        List<ChangeTrial> rest = shown.getOrDefault(false, List.of());
        if (!rest.isEmpty()) {
            long gains = rest.stream()
                    .filter(trial -> advice.verdict(trial) == Advice.Verdict.GAINS)
                    .count();
            out.println("(" + rest.size() + " more, of which " + (gains == 0 ? "none" : gains)
                    + " would save over 1%; --all lists them)");
        }
    }

    private String shortened(String title) {
        String bare = title.replaceFirst("^\\{(.*)}$", "$1");
        return inFull || bare.length() <= 56 ? bare : bare.substring(0, 53) + "...";
    }

    private void combination() {
        ChangeTrial best = advice.best();
        if (best.changes().isEmpty() || advice.verdict(best) == Advice.Verdict.WILL_NOT_MATTER) {
            out.println("No change to the communication is worth making.");
            return;
        }
        out.println(("Best together: " + Figures.time(best.time().mean()) + ", " + Figures.speedup(advice.speedup(best))
                        + " as fast"
                        + advice.range(best)
                                .map(range -> " (" + RangeFigures.speedup(Optional.of(range)) + ")")
                                .orElse("")
                        + ". " + verdict(advice, best))
                .strip());
        ChangeReport.requirements(advice.summary(), out);
        if (inFull) {
            ChangeReport.beforeAndAfter(advice.summary(), out);
        }
        out.println();
        out.println("To try it, put this in the scenario:");
        out.print(advice.yaml().replace("\n", System.lineSeparator()));
    }
}
