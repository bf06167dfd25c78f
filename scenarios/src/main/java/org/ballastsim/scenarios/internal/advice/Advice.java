package org.ballastsim.scenarios.internal.advice;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import org.ballastsim.scenarios.internal.range.FitRange;
import org.ballastsim.scenarios.internal.run.ChangeSummary;
import org.ballastsim.scenarios.internal.run.PreparedRun;

/**
 * What is worth doing to one variant.
 *
 * @param changes for each change that applies, its alternatives, best first; the largest saving comes first
 * @param bounds trials that cannot simply be put into practice, in the same order
 * @param best the best combination found, which may have no changes
 * @param yaml a variant that makes that combination
 * @param skipped why each of some candidates could not be simulated
 * @param ranges by title, those of today, of each change's best alternative and of the best combination, if the
 *     scenario has been fitted
 */
public record Advice(
        String scenario,
        PreparedRun prepared,
        ChangeTrial today,
        List<List<ChangeTrial>> changes,
        List<ChangeTrial> bounds,
        ChangeTrial best,
        ChangeSummary summary,
        String yaml,
        List<String> skipped,
        Map<String, FitRange> ranges) {
    /** A smaller share of the run time than this is not worth touching a model for. */
    public static final double MATTERS = 0.01;

    /** Whether a trial's changes are worth making. */
    public enum Verdict {
        GAINS,
        WILL_NOT_MATTER,
        TIE,
        LOSES
    }

    /** Where the waiting goes when a phase is removed: the phase's timer, and the phase that then waits most more. */
    public record Shift(double timer, String path, double waiting) {}

    public Optional<FitRange> range(ChangeTrial trial) {
        return Optional.ofNullable(ranges.get(trial.title()));
    }

    public double saving(ChangeTrial trial) {
        return today.time().mean() - trial.time().mean();
    }

    public OptionalDouble speedup(ChangeTrial trial) {
        return trial.time().mean() > 0
                ? OptionalDouble.of(today.time().mean() / trial.time().mean())
                : OptionalDouble.empty();
    }

    public Verdict verdict(ChangeTrial trial) {
        if (Math.abs(saving(trial)) <= MATTERS * today.time().mean()) {
            return Verdict.WILL_NOT_MATTER;
        } else if (trial.time().ties(today.time())) {
            return Verdict.TIE;
        }
        return saving(trial) > 0 ? Verdict.GAINS : Verdict.LOSES;
    }

    /** Whether the best combination has this change, or one of its alternatives. */
    public boolean isInBest(ChangeTrial trial) {
        return changes.stream()
                .filter(alternatives -> alternatives.contains(trial))
                .flatMap(List::stream)
                .anyMatch(alternative -> best.changes().containsAll(alternative.changes()));
    }

    /** Where the waiting moves to. Empty unless the trial removes a phase, and another then waits noticeably more. */
    public Optional<Shift> shift(ChangeTrial trial) {
        ToDoubleFunction<String> more =
                path -> trial.waits().getOrDefault(path, 0.0) - today.waits().getOrDefault(path, 0.0);
        return trial.changes().stream()
                .flatMap(change -> change.options().find("remove").stream())
                .findFirst()
                .flatMap(removed -> {
                    double timer = today.timers().getOrDefault(removed.text(), 0.0);
                    return trial.waits().keySet().stream()
                            .max(Comparator.comparingDouble(more))
                            .filter(path -> more.applyAsDouble(path) > 0.05 * timer)
                            .map(path -> new Shift(timer, path, more.applyAsDouble(path)));
                });
    }

    /** What the real code must satisfy for the first of a trial's changes. */
    public static String requires(ChangeTrial trial) {
        return trial.changes().isEmpty() ? "" : trial.changes().get(0).kind().requires();
    }
}
