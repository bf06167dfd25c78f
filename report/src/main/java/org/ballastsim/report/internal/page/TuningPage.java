package org.ballastsim.report.internal.page;

import java.io.PrintWriter;
import org.ballastsim.report.internal.layout.LayoutText;
import org.ballastsim.report.internal.study.TuningText;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.validation.internal.layout.LayoutTuning;
import org.ballastsim.validation.internal.tune.TunedScenario;
import org.ballastsim.validation.internal.tune.Tuning;

/** The page of a tuning: today's run beside the best setting and the one to run next, under the answer. */
public final class TuningPage {
    private TuningPage() {}

    public static void write(Tuning tuning, PrintWriter out) {
        write(
                TunedScenario.shown(
                        tuning, TuningText.answer(tuning) + " " + tuning.best().inOneLine()),
                out);
    }

    public static void write(LayoutTuning tuning, PrintWriter out) {
        write(
                tuning.scenario()
                        .shown(LayoutText.answer(tuning) + " "
                                + String.join("; ", tuning.best().changes())),
                out);
    }

    private static void write(StudyRunner runner, PrintWriter out) {
        var page = new Page(runner.scenario().variants().size());
        page.write(Study.compareAll(runner, page::add), out);
    }
}
