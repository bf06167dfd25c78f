package org.ballastsim.simulator.internal;

/** A failure that is neither the input's fault nor Ballast's, such as that of a program that it started. */
public final class RunFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The message is for the user. */
    public RunFailure(String message) {
        super(message);
    }
}
