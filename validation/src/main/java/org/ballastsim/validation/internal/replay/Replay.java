package org.ballastsim.validation.internal.replay;

import java.util.List;
import java.util.OptionalDouble;
import org.ballastsim.scenarios.Comparison;

/** A scenario as an MPI library ran it. The comparison has each variant's median run, or why it has none. */
public record Replay(String library, Comparison measured, List<ReplayedVariant> variants) {
    /** The speedup that the simulation gives a variant, for equal simulated time as the measured one is. */
    public OptionalDouble predictedSpeedup(ReplayedVariant variant) {
        return measured.speedup(variant.explanation().prediction()).stream()
                .map(speedup -> speedup * variants.get(0).ratio() / variant.ratio())
                .filter(Double::isFinite)
                .findFirst();
    }
}
