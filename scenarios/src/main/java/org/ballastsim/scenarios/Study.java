package org.ballastsim.scenarios;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ballastsim.scenarios.internal.Diagnosis;
import org.ballastsim.scenarios.internal.Faults;
import org.ballastsim.scenarios.internal.Plan;
import org.ballastsim.scenarios.internal.Setup;
import org.ballastsim.scenarios.internal.Variant;
import org.ballastsim.scenarios.internal.Workbench;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.engine.Simulation;

/** Answers questions about a scenario. It cannot be changed; each option gives a new one. */
public final class Study {
    private final Scenario scenario;
    private final Workbench.Replay engine;
    private final Monitor monitor;

    private Study(Scenario scenario, Workbench.Replay engine, Monitor monitor) {
        this.scenario = scenario;
        this.engine = engine;
        this.monitor = monitor;
    }

    public static Study of(Scenario scenario) {
        return new Study(scenario, Simulation::either, new Monitor() {});
    }

    /** By default it is the sweep, unless ranks share a link. */
    public Study engine(Engine chosen) {
        return new Study(scenario, chosen::replay, monitor);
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
        return compare(Plan::variants, (bench, variant, log) -> {
            Setup setup = bench.plan().prepare(variant);
            return new Prediction(setup, bench.tally(setup));
        });
    }

    /** As {@link #compare()}, and explains each variant that runs. Explanations are large, so they come one by one. */
    public Comparison compare(Consumer<Explanation> each) {
        return compare(Plan::variants, (bench, variant, log) -> {
            Setup setup = bench.plan().prepare(variant);
            Explanation explanation = explain(bench, bench.diagnose(setup), log);
            each.accept(explanation);
            return setup.seeds() == 1 ? explanation.prediction() : new Prediction(setup, bench.tally(setup));
        });
    }

    /** Explains the baseline. */
    public Explanation explain() {
        return explain(plan -> plan.variant(null));
    }

    /** Explains the variant of this name. */
    public Explanation explain(String variant) {
        return explain(plan -> plan.variant(variant));
    }

    /** For Ballast's own commands. It may change at any time. */
    public Workbench internal() {
        return bench(new WarningLog(monitor));
    }

    private Workbench bench(WarningLog log) {
        return new Workbench(scenario.plan(log), engine, log);
    }

    /** For Ballast's own commands: as {@link #compare(Consumer)}, for one variant or all, with other timelines. */
    public Comparison internal(
            Optional<String> name, Function<Variant, Diagnosis> examiner, Consumer<Explanation> each) {
        return compare(plan -> plan.variants(name), (bench, variant, log) -> {
            Explanation explanation = explain(bench, examiner.apply(variant), log);
            each.accept(explanation);
            return explanation.prediction();
        });
    }

    /**
     * For Ballast's own commands: as {@link #compare()}, with variants that are prepared elsewhere. The first is the
     * baseline.
     */
    public Comparison internal(List<Variant> variants, Function<Variant, Setup> preparer) {
        return compare(plan -> variants, plan -> variants.get(0), (bench, variant, log) -> {
            Setup setup = preparer.apply(variant);
            return new Prediction(setup, bench.tally(setup));
        });
    }

    private interface Predictor {
        Prediction predict(Workbench bench, Variant variant, WarningLog log);
    }

    private Comparison compare(Function<Plan, List<Variant>> chosen, Predictor predictor) {
        return compare(chosen, plan -> plan.variant(null), predictor);
    }

    private Comparison compare(
            Function<Plan, List<Variant>> chosen, Function<Plan, Variant> baseline, Predictor predictor) {
        var log = new WarningLog(monitor);
        Workbench bench = bench(log);
        Plan plan = bench.plan();
        List<Outcome> outcomes = new ArrayList<>();
        for (Variant variant : chosen.apply(plan)) {
            outcomes.add(attempt(variant, () -> plan.guarded(() -> predictor.predict(bench, variant, log))));
        }
        var comparison = new Comparison(plan, baseline.apply(plan).name(), outcomes, log.warnings());
        List<Failure> failures = comparison.failures();
        if (failures.size() == outcomes.size()
                && failures.stream()
                        .allMatch(f -> f.isBadInput()
                                && f.reason().equals(failures.get(0).reason()))) {
            throw new BadInputException(failures.get(0).reason());
        }
        return comparison;
    }

    private static Outcome attempt(Variant variant, Supplier<Prediction> run) {
        try {
            return run.get();
        } catch (BadInputException refusal) {
            return new Failure(variant.name(), refusal.getMessage(), true);
        } catch (RuntimeException fault) {
            return new Failure(variant.name(), Faults.describe(fault), false);
        }
    }

    private Explanation explain(Function<Plan, Variant> choice) {
        var log = new WarningLog(monitor);
        Workbench bench = bench(log);
        Plan plan = bench.plan();
        return plan.guarded(() -> explain(bench, bench.diagnose(plan.prepare(choice.apply(plan))), log));
    }

    private static Explanation explain(Workbench bench, Diagnosis diagnosis, WarningLog log) {
        var prediction = new Prediction(diagnosis.setup(), diagnosis.tally());
        return new Explanation(
                new Comparison(bench.plan(), bench.plan().variant(null).name(), List.of(prediction), log.warnings()),
                diagnosis);
    }
}
