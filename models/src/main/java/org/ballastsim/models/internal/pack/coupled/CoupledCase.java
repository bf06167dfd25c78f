package org.ballastsim.models.internal.pack.coupled;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** One layout of a coupled model, which has a timing if it has run. The layout lists stubs too. */
public record CoupledCase(
        String name, Path source, Map<String, Slot> layout, Optional<Timing> timing, DriverSettings settings) {
    /** The days that it ran or will run, or else so many. */
    public double days(double otherwise) {
        return timing.map(Timing::days).orElseGet(() -> settings.days().orElse(otherwise));
    }

    CoupledCase named(String other) {
        return new CoupledCase(other, source, layout, timing, settings);
    }
}
