package org.ballastsim.scenarios;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ballastsim.scenarios.internal.range.Ranges;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.run.StudyLog;
import org.ballastsim.scenarios.internal.simulation.Diagnosis;
import org.ballastsim.scenarios.internal.simulation.ErrorText;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.engine.Simulation;
import org.jspecify.annotations.Nullable;

/** Answers questions about a scenario. It cannot be changed; each option gives a new one. */
public final class Study {
    private final Scenario scenario;
    private final Simulation.Replay engine;
    private final Monitor monitor;

    private Study(Scenario scenario, Simulation.Replay engine, Monitor monitor) {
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
        return compareAll(internal());
    }

    /** As {@link #compare()}, and explains each variant that runs. Explanations are large, so they come one by one. */
    public Comparison compare(Consumer<Explanation> each) {
        return compareAll(internal(), each);
    }

    /** Explains the baseline. */
    public Explanation explain() {
        return explainOne(internal(), null);
    }

    /** Explains the variant of this name. */
    public Explanation explain(String variant) {
        return explainOne(internal(), variant);
    }

    /**
     * Reads the scenario, for Ballast's own commands. This may change at any time, and so may the methods that take its
     * result.
     */
    public StudyRunner internal() {
        var log = new StudyLog(monitor::warning, monitor::progress);
        return new StudyRunner(scenario.read(log::warning), engine, log);
    }

    public static Comparison compareAll(StudyRunner runner) {
        return compareThese(runner, runner.scenario().variants(), runner.builder()::prepare);
    }

    public static Comparison compareAll(StudyRunner runner, Consumer<Explanation> each) {
        return collect(
                runner, runner.scenario().variant(null), runner.scenario().variants(), variant -> {
                    PreparedRun prepared = runner.builder().prepare(variant);
                    Explanation explanation = explanation(runner, runner.diagnose(prepared), runner.ranges());
                    each.accept(explanation);
                    return prepared.seeds() == 1
                            ? explanation.prediction()
                            : new Prediction(prepared, runner.totals(prepared), runner.ranges());
                });
    }

    /** Compares variants that a study has derived and prepares. The first is the baseline. */
    public static Comparison compareThese(
            StudyRunner runner, List<VariantSpec> variants, Function<VariantSpec, PreparedRun> preparer) {
        return collect(
                runner,
                variants.get(0),
                variants,
                preparer.andThen(prepared -> new Prediction(prepared, runner.totals(prepared), runner.ranges())));
    }

    /** Compares and explains variants whose timelines come from elsewhere, such as a real replay. */
    public static Comparison explainThese(
            StudyRunner runner,
            List<VariantSpec> variants,
            Function<VariantSpec, Diagnosis> examiner,
            Consumer<Explanation> each) {
        return collect(runner, runner.scenario().variant(null), variants, variant -> {
            Explanation explanation = explanation(runner, examiner.apply(variant), Optional.empty());
            each.accept(explanation);
            return explanation.prediction();
        });
    }

    /** Explains the variant of this name, or for null the baseline. */
    public static Explanation explainOne(StudyRunner runner, @Nullable String name) {
        return runner.guarded(() -> explanation(
                runner,
                runner.diagnose(runner.builder().prepare(runner.scenario().variant(name))),
                runner.ranges()));
    }

    /** If all the variants are refused for one reason, that is the fault of the scenario as a whole. */
    private static Comparison collect(
            StudyRunner runner,
            VariantSpec baseline,
            List<VariantSpec> variants,
            Function<VariantSpec, Prediction> predictor) {
        List<Outcome> outcomes = variants.stream()
                .map(variant -> attempt(variant, () -> runner.guarded(() -> predictor.apply(variant))))
                .toList();
        var comparison = new Comparison(runner, baseline.name(), outcomes);
        List<Failure> failures = comparison.failures();
        if (failures.size() == outcomes.size()
                && failures.stream()
                        .allMatch(f -> f.isBadInput()
                                && f.reason().equals(failures.get(0).reason()))) {
            throw new BadInputException(failures.get(0).reason());
        }
        return comparison;
    }

    private static Outcome attempt(VariantSpec variant, Supplier<Prediction> run) {
        try {
            return run.get();
        } catch (BadInputException refusal) {
            return new Failure(variant.name(), refusal.getMessage(), true);
        } catch (RuntimeException fault) {
            return new Failure(variant.name(), ErrorText.describe(fault), false);
        }
    }

    /** For Ballast's own commands. It may change at any time. */
    public static Explanation explanation(StudyRunner runner, Diagnosis diagnosis, Optional<Ranges> ranges) {
        var prediction = new Prediction(diagnosis.prepared(), diagnosis.totals(), ranges);
        return new Explanation(
                new Comparison(runner, runner.scenario().variant(null).name(), List.of(prediction)), diagnosis);
    }
}
