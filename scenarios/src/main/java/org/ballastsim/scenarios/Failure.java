package org.ballastsim.scenarios;

/** A variant that could not run. */
public final class Failure implements Outcome {
    private final String name;
    private final String reason;
    private final boolean badInput;

    Failure(String name, String reason, boolean badInput) {
        this.name = name;
        this.reason = reason;
        this.badInput = badInput;
    }

    @Override
    public String name() {
        return name;
    }

    public String reason() {
        return reason;
    }

    /** True if the scenario is at fault, and false if Ballast or a plug-in is. */
    public boolean isBadInput() {
        return badInput;
    }
}
