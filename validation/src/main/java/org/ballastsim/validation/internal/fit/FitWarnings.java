package org.ballastsim.validation.internal.fit;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.ballastsim.scenarios.internal.range.FittedParameter;
import org.ballastsim.simulator.internal.Wording;

/** What to know before trusting a fit to some runs. */
record FitWarnings(List<FittedVariant> fitted, List<Calibration.Estimate> estimates) {
    /** Repeated runs that scatter by more than this share are worth a word. */
    private static final double SCATTERED = 0.1;

    void give(Consumer<String> warnings) {
        if (fitted.size() == 1
                && estimates.stream()
                        .anyMatch(estimate -> estimate.unknown().within().isEmpty())) {
            warnings.accept("with one run the scenario cannot be tested, so its ranges"
                    + " assume the usual errors; measure another variant");
        }
        for (FittedVariant target : fitted) {
            if (target.measured().orElseThrow().scatter() > SCATTERED) {
                warnings.accept(
                        "the repeated runs of " + Wording.quote(target.variant().name())
                                + " scatter by more than 10%, which widens every range");
            }
        }
        superlinearity().or(this::lostCosts).ifPresent(warnings);
        estimates.stream()
                .filter(FitWarnings::defiesItsPrior)
                .forEach(estimate ->
                        warnings.accept("the fit takes " + estimate.unknown().name() + " to "
                                + estimate.unknown().text(estimate.value(), 3)
                                + ", far beyond its prior; check that the scenario has all that the model does"));
    }

    private static boolean defiesItsPrior(Calibration.Estimate estimate) {
        FittedParameter parameter = estimate.unknown();
        return Math.abs(Math.log(estimate.value() / parameter.start()))
                > 1.5 * Math.log(parameter.within().orElse(Double.POSITIVE_INFINITY));
    }

    private Optional<String> lostCosts() {
        List<String> lost = estimates.stream()
                .filter(estimate -> estimate.unknown().within().isEmpty()
                        && estimate.value() == estimate.unknown().value(0))
                .map(estimate -> estimate.unknown().name())
                .toList();
        return lost.isEmpty()
                ? Optional.empty()
                : Optional.of("the fit takes the cost of " + Wording.list(lost)
                        + " to 0, so nothing that saves on it will seem"
                        + " to gain; if it is real, give it a prior with within, or add a timer for its phase");
    }

    /**
     * Nothing in a plain scenario gets cheaper on more ranks, so the fit can follow only by taking communication away.
     */
    private Optional<String> superlinearity() {
        ToDoubleFunction<FittedVariant> cost =
                target -> target.measured().orElseThrow().total()
                        / target.measured().orElseThrow().scale()
                        / target.partitioned().steps()
                        * target.partitioned().ranks();
        Function<FittedVariant, String> work = target -> List.of(
                        target.variant().changes(),
                        target.variant().parameters().values(),
                        target.variant().workload().fields(),
                        target.variant().workload().stepLength(),
                        target.variant().layout().threads())
                .toString();
        List<String> lost = estimates.stream()
                .filter(estimate -> !estimate.determined())
                .map(estimate -> estimate.unknown().name())
                .toList();
        return fitted.stream()
                .filter(few -> few.variant().machine().computeScale().isEmpty())
                .flatMap(few -> fitted.stream()
                        .filter(many -> many.partitioned().ranks()
                                        > 1.2 * few.partitioned().ranks()
                                && work.apply(many).equals(work.apply(few))
                                && cost.applyAsDouble(many) < 0.97 * cost.applyAsDouble(few))
                        .map(many -> "the measurements scale superlinearly: "
                                + Wording.quote(many.variant().name()) + " takes fewer core-seconds than "
                                + Wording.quote(few.variant().name())))
                .findFirst()
                .map(finding -> finding + ". That pushes the costs of communication towards 0"
                        + (lost.isEmpty() ? "" : " (" + Wording.list(lost) + ")")
                        + ", and makes what-ifs look useless; describe the cache with"
                        + " machine.compute_scale, as in 1 + miss * rank_cells / (rank_cells + cache)");
    }
}
