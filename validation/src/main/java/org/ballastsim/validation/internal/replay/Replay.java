package org.ballastsim.validation.internal.replay;

import java.util.List;
import java.util.OptionalDouble;
import org.ballastsim.scenarios.Comparison;

/**
 * A scenario as real MPI ran it.
 *
 * @param library which MPI that was; empty if nothing ran
 * @param measured every variant's median run, or why it has none
 * @param variants those that ran
 */
public record Replay(String library, Comparison measured, List<ReplayedVariant> variants) {
    /** The speedup that the simulation gives a variant, for equal simulated time as the measured one is. */
    public OptionalDouble predictedSpeedup(ReplayedVariant variant) {
        return measured.speedup(variant.explanation().prediction()).stream()
                .map(speedup -> speedup * variants.get(0).ratio() / variant.ratio())
                .filter(Double::isFinite)
                .findFirst();
    }
}
