package org.ballastsim.scenarios.internal.advice;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import org.ballastsim.patterns.internal.change.Changes;
import org.ballastsim.scenarios.internal.Account;
import org.ballastsim.scenarios.internal.Setup;

/**
 * What is worth doing to one variant.
 *
 * @param scenario the scenario's name
 * @param setup the variant
 * @param today its run as it is
 * @param changes for each change that applies, its alternatives, best first; the largest saving comes first
 * @param bounds what cannot simply be done, in the same order
 * @param best the best combination found, which may have no changes
 * @param account what that does to the script
 * @param yaml a variant that makes it
 * @param skipped why each of some candidates could not be simulated
 */
public record Advice(
        String scenario,
        Setup setup,
        Trial today,
        List<List<Trial>> changes,
        List<Trial> bounds,
        Trial best,
        Account account,
        String yaml,
        List<String> skipped) {
    /** A smaller share of the run time than this is not worth touching a model for. */
    public static final double MATTERS = 0.01;

    /** What a trial comes to. */
    public enum Verdict {
        GAINS,
        WILL_NOT_MATTER,
        TIE,
        LOSES
    }

    /** Where the waiting goes when a phase is removed: the phase's timer, and the phase that then waits most more. */
    public record Shift(double timer, String path, double waiting) {}

    public double saving(Trial trial) {
        return today.time().mean() - trial.time().mean();
    }

    public OptionalDouble speedup(Trial trial) {
        return trial.time().mean() > 0
                ? OptionalDouble.of(today.time().mean() / trial.time().mean())
                : OptionalDouble.empty();
    }

    public Verdict verdict(Trial trial) {
        if (Math.abs(saving(trial)) <= MATTERS * today.time().mean()) {
            return Verdict.WILL_NOT_MATTER;
        } else if (trial.time().ties(today.time())) {
            return Verdict.TIE;
        }
        return saving(trial) > 0 ? Verdict.GAINS : Verdict.LOSES;
    }

    /** Empty unless the trial removes a phase, and another then waits noticeably more. */
    public Optional<Shift> shift(Trial trial) {
        ToDoubleFunction<String> more =
                path -> trial.waits().getOrDefault(path, 0.0) - today.waits().getOrDefault(path, 0.0);
        return trial.changes().stream()
                .flatMap(change -> change.find("remove").stream())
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
    public static String requires(Trial trial) {
        return trial.changes().isEmpty()
                ? ""
                : Changes.kindOf(trial.changes().get(0)).requires();
    }
}
