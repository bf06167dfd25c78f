package org.ballastsim.models.internal.pack.coupled;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.ballastsim.models.internal.pack.NewSettings;

/** What a run's settings say beyond its layout, and how they are written with another. */
public interface DriverSettings {
    /** The driver's order. It is asked only of today's run. */
    Sequence sequence(Consumer<String> assumptions);

    /** All that two runs must share to be fitted together, where both state it. */
    Map<String, String> physics();

    /** The ranks that fill a node, if the settings say. */
    OptionalInt ranksPerNode();

    /** The days of a run, if the settings say. */
    OptionalDouble days();

    default CountRule counts(String component) {
        return CountRule.ANY;
    }

    /** Whether two components may have a rank in common. */
    default boolean mayShare(String one, String other) {
        return true;
    }

    /** The component whose first rank has to be that of this one too, if there is one. */
    default Optional<String> follows(String component) {
        return Optional.empty();
    }

    /** Whether a component does nothing, as far as the settings tell. */
    default boolean isStub(String component) {
        return false;
    }

    /** Whether a rank has all the cores up to the next of its component. */
    default boolean countsCores() {
        return false;
    }

    /** The settings with another layout, which has all of the present one's components. */
    NewSettings with(Map<String, Slot> layout);
}
