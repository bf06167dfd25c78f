package org.ballastsim.scenarios;

import java.util.ArrayList;
import java.util.List;
import org.ballastsim.scenarios.internal.Faults;
import org.ballastsim.scenarios.internal.Plan;
import org.ballastsim.scenarios.internal.Progress;
import org.ballastsim.scenarios.internal.Setup;
import org.ballastsim.scenarios.internal.Variant;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.analysis.TimeSplit;
import org.ballastsim.simulator.internal.replay.Timeline;

/** Answers questions about a scenario. It cannot be changed; each option gives a new one. */
public final class Study {
    private final Scenario scenario;
    private final Engine engine;
    private final Monitor monitor;

    private Study(Scenario scenario, Engine engine, Monitor monitor) {
        this.scenario = scenario;
        this.engine = engine;
        this.monitor = monitor;
    }

    public static Study of(Scenario scenario) {
        return new Study(scenario, Engine.SWEEP, new Monitor() {});
    }

    public Study engine(Engine chosen) {
        return new Study(scenario, chosen, monitor);
    }

    public Study monitor(Monitor listener) {
        return new Study(scenario, engine, listener);
    }

    /**
     * Simulates every variant. One that cannot run is in the result as a {@link Failure}.
     *
     * @throws BadInputException if the fault is in the scenario as a whole
     */
    public Comparison compare() {
        var log = new WarningLog(monitor);
        Plan plan = scenario.plan(log);
        List<Outcome> outcomes = new ArrayList<>();
        for (Variant variant : plan.variants()) {
            outcomes.add(attempt(plan, variant));
        }
        var comparison = new Comparison(plan.name(), plan.description(), outcomes, log.warnings());
        List<Failure> failures = comparison.failures();
        if (failures.size() == outcomes.size()
                && failures.stream()
                        .allMatch(f -> f.isBadInput()
                                && f.reason().equals(failures.get(0).reason()))) {
            throw new BadInputException(failures.get(0).reason());
        }
        return comparison;
    }

    private Outcome attempt(Plan plan, Variant variant) {
        try {
            return plan.guarded(() -> predict(variant.name(), plan.prepare(variant)));
        } catch (BadInputException refusal) {
            return new Failure(variant.name(), refusal.getMessage(), true);
        } catch (RuntimeException fault) {
            return new Failure(variant.name(), Faults.describe(fault), false);
        }
    }

    private Prediction predict(String name, Setup setup) {
        String task = "simulating " + Wording.quote(name);
        var split = new TimeSplit(setup.schedule().ranks());
        Timeline progress = new Progress(setup.schedule(), done -> monitor.progress(task, done));
        engine.replay(setup.schedule(), setup.machine(), split.andThen(progress));
        return new Prediction(name, setup.span(), split);
    }
}
