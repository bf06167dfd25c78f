package org.ballastsim.report.internal.explanation;

import java.io.PrintWriter;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.ballastsim.report.internal.comparison.ComparisonText;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.analysis.Analysis;
import org.ballastsim.simulator.internal.analysis.Causes;
import org.ballastsim.simulator.internal.analysis.Efficiency;
import org.ballastsim.simulator.internal.analysis.PhaseTimer;

/** An explanation for people: one screen, and then any sections that were asked for. */
public final class ExplanationText {
    private static final int MOST_PHASES = 5;

    private ExplanationText() {}

    public static void print(Explanation explanation, Set<Section> sections, boolean perRank, PrintWriter out) {
        Prediction run = explanation.prediction();
        out.println(Wording.printable(explanation.alone().name()) + ", " + Wording.quote(run.name()) + ": "
                + Wording.count(run.ranks(), "rank") + ", "
                + (explanation.internal().prepared().schedule().body().isEmpty()
                        ? ""
                        : Wording.count(run.steps(), "step") + ", ")
                + Figures.time(run.time()));
        out.println();
        Findings.of(explanation).forEach(finding -> TextTable.paragraph(out, "- ", finding));
        out.println();
        if (!explanation.internal().components().isEmpty()) {
            ComponentReport.print(explanation, out);
        }
        boolean inFull = sections.contains(Section.CAUSES) || sections.contains(Section.ALL);
        phases(explanation.internal().analysis(), inFull ? Integer.MAX_VALUE : MOST_PHASES)
                .print(out);
        out.println();
        out.println(efficiency(explanation.internal().efficiency()));
        if (sections.isEmpty()) {
            out.println(
                    "More: --show causes,tree,kinds,imbalance,operations,ranks or --show all; pictures: --html FILE");
        }
        var views = new ProfilerViews(explanation, out);
        EnumSet.complementOf(EnumSet.of(Section.ALL)).stream()
                .filter(section -> sections.contains(section) || sections.contains(Section.ALL))
                .forEach(views::print);
        if (perRank) {
            ComparisonText.ranks(run, ExplanationData.rankTimes(explanation), out);
        }
    }

    private static TextTable phases(Analysis analysis, int most) {
        var table = new TextTable(1);
        table.add("phase", "causes", "short-term", "long-term", "waiting in it", "critical path", "critical imbalance");
        List<PhaseTimer> phases = Findings.byCost(analysis);
        Causes causes = analysis.causes();
        for (PhaseTimer phase : phases.subList(0, Math.min(most, phases.size()))) {
            table.add(
                    phase.path(),
                    Figures.percent(causes.total(phase), analysis.propagation().total()),
                    Figures.time(causes.shortTerm(phase)),
                    Figures.time(causes.longTerm(phase)),
                    phase.communicates() ? Figures.time(phase.waiting()) : "",
                    Figures.time(analysis.criticalPath().time(phase)),
                    Figures.time(analysis.criticalPath().imbalance(phase)));
        }
        if (phases.size() > most) {
            table.add("(" + (phases.size() - most) + " more)");
        }
        return table;
    }

    private static String efficiency(Efficiency efficiency) {
        return "Parallel efficiency " + Figures.percent(efficiency.parallel()) + " = load balance "
                + Figures.percent(efficiency.loadBalance()) + " x serialisation "
                + Figures.percent(efficiency.serialisation())
                + " x transfer " + Figures.percent(efficiency.transfer());
    }
}
