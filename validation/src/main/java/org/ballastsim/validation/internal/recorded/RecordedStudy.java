package org.ballastsim.validation.internal.recorded;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ballastsim.formats.internal.trace.Trace;
import org.ballastsim.models.internal.pack.Keys;
import org.ballastsim.scenarios.Explanation;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.run.StudyLog;
import org.ballastsim.scenarios.internal.simulation.Diagnosis;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.ScenarioSpec;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Source;
import org.ballastsim.simulator.internal.engine.Simulation;
import org.ballastsim.simulator.internal.schedule.Schedule;

/** Explains a real run just as a simulated one is. */
public final class RecordedStudy {
    private RecordedStudy() {}

    /** The reports want a scenario, so the run gets one that has only its ranks. */
    public static Explanation explain(Trace trace, StudyLog log) {
        int ranks = trace.ranks().size();
        Setting document = Keys.of(
                new Place(new Source(trace.name(), null), 0, ""),
                Map.of(
                        "domain",
                        Map.of("grid", "ranks"),
                        "ranks",
                        ranks,
                        "partitioner",
                        "cartesian",
                        "phases",
                        List.of(),
                        "variants",
                        Map.of("as it ran", "")));
        var runner =
                new StudyRunner(ScenarioSpec.read(document, Optional.empty(), log::warning), Simulation::either, log);
        trace.notes().forEach(note -> log.warning(trace.name() + ": " + note));
        if (trace.isCrowded()) {
            log.warning(trace.name() + ": its ranks shared cores, or waited for files, so work and waits include that;"
                    + " a learnt scenario has the processors' time alone");
        }
        var run = new ObservedRun(new CallPhases(trace));
        PreparedRun empty = runner.builder().prepare(runner.scenario().variant(null));
        Diagnosis diagnosis = runner.guarded(() -> runner.diagnose(
                new PreparedRun(
                        empty.partitioned(),
                        empty.script(),
                        new Schedule(ranks, 1, List.of(), run.counts()),
                        empty.machine(),
                        1,
                        empty.engine()),
                run::play,
                run::freeTime));
        return Study.explanation(runner, diagnosis, Optional.empty());
    }
}
