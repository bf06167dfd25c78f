package org.ballastsim.scenarios.internal.simulation;

import org.ballastsim.simulator.internal.RunFailure;

/** Describes a failure that is not the fault of the user's input. */
public final class ErrorText {
    private ErrorText() {}

    /** One line that is enough for a bug report. */
    public static String describe(Throwable fault) {
        if (fault instanceof RunFailure) {
            return String.valueOf(fault.getMessage());
        }
        StackTraceElement[] trace = fault.getStackTrace();
        return "a fault in Ballast or a plug-in, not in your input: " + fault
                + (trace.length > 0 ? " at " + trace[0] : "");
    }
}
