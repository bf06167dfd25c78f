package org.ballastsim.simulator.input;

import java.util.Objects;

/** Input that cannot be used. The message is for the user: the place, the cause and the likely fix. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean namesPlace;

    /** For a refusal with no place of its own; {@link Place#error} makes the others. */
    public BadInputException(String message) {
        super(message);
        namesPlace = false;
    }

    BadInputException(Place place, String problem) {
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
