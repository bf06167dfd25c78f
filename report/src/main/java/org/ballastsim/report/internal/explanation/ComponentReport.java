package org.ballastsim.report.internal.explanation;

import java.io.PrintWriter;
import java.util.stream.Collectors;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.report.internal.writer.Json;
import org.ballastsim.report.internal.writer.TextTable;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.internal.run.Component;
import org.ballastsim.scenarios.internal.simulation.ComponentTimes;

/** Says which component of a coupled run holds up which. */
final class ComponentReport {
    private ComponentReport() {}

    static void print(Explanation explanation, PrintWriter out) {
        ComponentBoxes.of(explanation).print(out);
        out.println();
        var table = new TextTable(3);
        table.add("component", "ranks", "held up by", "runs", "its ranks wait");
        for (ComponentTimes times : explanation.internal().components()) {
            Component component = times.component();
            table.add(
                    component.name(),
                    component.first() + "-" + (component.end() - 1)
                            + (component.stride() > 1 ? ", 1 in " + component.stride() : ""),
                    times.heldUpBy().entrySet().stream()
                            .filter(cause -> cause.getValue() >= 0.01 * times.waiting())
                            .limit(3)
                            .map(cause -> cause.getKey() + " " + Figures.time(cause.getValue()))
                            .collect(Collectors.joining(", ")),
                    Figures.time(times.busy()),
                    Figures.time(times.waiting()));
        }
        table.print(out);
        out.println();
    }

    static Json json(ComponentTimes times) {
        Component component = times.component();
        return Json.of("name", component.name())
                .put("ranks", component.count())
                .put("first_rank", component.first())
                .put("stride", component.stride())
                .put("run_s", times.busy())
                .put("wait_s", times.waiting())
                .put(
                        "held_up_by",
                        times.heldUpBy().entrySet().stream()
                                .map(cause -> Json.of("name", cause.getKey()).put("wait_s", cause.getValue())))
                .put(
                        "causes",
                        times.causes().all().stream()
                                .limit(ExplanationData.MOST_CAUSES)
                                .map(ExplanationData::cause));
    }
}
