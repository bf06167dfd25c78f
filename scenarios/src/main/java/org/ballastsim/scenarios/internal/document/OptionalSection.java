package org.ballastsim.scenarios.internal.document;

import java.util.Optional;
import java.util.function.Function;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.jspecify.annotations.Nullable;

/**
 * A section that a scenario may lack, and that only some studies use. A mistake in it is thrown only when its value is
 * asked for, so that the other variants and studies still run.
 */
public final class OptionalSection<T> {
    private final @Nullable T value;
    private final @Nullable BadInputException refusal;

    private OptionalSection(@Nullable T value, @Nullable BadInputException refusal) {
        this.value = value;
        this.refusal = refusal;
    }

    public static <T> OptionalSection<T> of(@Nullable T value) {
        return new OptionalSection<>(value, null);
    }

    public static <T> OptionalSection<T> read(Optional<Setting> written, Function<Setting, T> reader) {
        try {
            return of(written.map(reader).orElse(null));
        } catch (BadInputException refusal) {
            return new OptionalSection<>(null, refusal);
        }
    }

    public boolean isPresent() {
        return value != null || refusal != null;
    }

    /** Throws the refusal of a section that is wrong. */
    public Optional<T> value() {
        if (refusal != null) {
            throw refusal;
        }
        return Optional.ofNullable(value);
    }
}
