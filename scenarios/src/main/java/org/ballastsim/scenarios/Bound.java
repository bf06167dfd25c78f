package org.ballastsim.scenarios;

import java.util.OptionalDouble;

/** Perfect balance with free communication, for the variant that this would make the fastest. */
public final class Bound {
    private final Prediction variant;
    private final OptionalDouble speedup;

    Bound(Prediction variant, OptionalDouble speedup) {
        this.variant = variant;
        this.speedup = speedup;
    }

    /** The variant whose work is spread evenly over its ranks. */
    public Prediction variant() {
        return variant;
    }

    public double time() {
        return variant.compute().mean();
    }

    /** As {@link Comparison#speedup}. */
    public OptionalDouble speedup() {
        return speedup;
    }
}
