package org.ballastsim.simulator.input;

import java.util.Objects;
import org.ballastsim.simulator.internal.Place;

/** Input that cannot be used. The message is for the user: the place, the cause and the likely fix. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean namesPlace;

    /** For a refusal with no place of its own; {@link Setting#error} makes one that names its key. */
    public BadInputException(String message) {
        super(message);
        namesPlace = false;
    }

    public BadInputException(Place place, String problem) {
        super(place + ": " + problem);
        namesPlace = true;
    }

    public boolean namesPlace() {
        return namesPlace;
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
