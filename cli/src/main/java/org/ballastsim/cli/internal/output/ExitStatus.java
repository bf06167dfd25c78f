package org.ballastsim.cli.internal.output;

import java.io.PrintWriter;
import org.ballastsim.simulator.internal.Wording;

/** The exit statuses, and the message that goes with a failure. */
public final class ExitStatus {
    public static final int OK = 0;
    public static final int FAILED = 1;
    public static final int BAD_INPUT = 2;

    private ExitStatus() {}

    /** Prints a one-line message, and returns the status that it is given. */
    public static int complain(PrintWriter err, String message, int status) {
        err.println("ballast: " + Wording.printable(message));
        return status;
    }
}
