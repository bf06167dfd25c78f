package org.ballastsim.cli.internal.output;

import java.io.PrintWriter;
import java.util.HashSet;
import java.util.Set;
import java.util.function.DoubleSupplier;
import org.ballastsim.report.internal.writer.Figures;
import org.ballastsim.scenarios.Monitor;
import org.ballastsim.simulator.internal.Wording;

/**
 * Prints warnings, and progress once a study has taken a few seconds. A terminal gets one line that is rewritten, and a
 * log a new line now and then. A progress-bar library would cost every run its start-up time for this one line.
 */
public final class ConsoleMonitor implements Monitor, AutoCloseable {
    private static final double QUIET_SECONDS = 3;

    private static final int BAR = 16;

    private final PrintWriter err;
    private final boolean terminal;
    private final DoubleSupplier seconds;
    private final Set<String> warned = new HashSet<>();
    private double due;
    private double taskStart;
    private int shown;

    /** Java cannot tell whether standard error is a terminal, so the launcher says. */
    public ConsoleMonitor(PrintWriter err) {
        this(err, Boolean.getBoolean("ballast.terminal"), () -> System.nanoTime() / 1e9);
    }

    public ConsoleMonitor(PrintWriter err, boolean terminal, DoubleSupplier seconds) {
        this.err = err;
        this.terminal = terminal;
        this.seconds = seconds;
        due = seconds.getAsDouble() + QUIET_SECONDS;
    }

    @Override
    public void warning(String warning) {
        if (warned.add(warning)) {
            erase();
            err.println("ballast: warning: " + Wording.printable(warning));
            err.flush();
        }
    }

    @Override
    public void progress(String task, double done) {
        double now = seconds.getAsDouble();
        if (done == 0) {
            taskStart = now;
        } else if (now >= due && done < 1 && (terminal || now - taskStart > 1)) {
            int filled = (int) (BAR * done);
            String bar = terminal ? "[" + "#".repeat(filled) + " ".repeat(BAR - filled) + "] " : "";
            String line = bar + task + ": " + (int) (100 * done) + "%, about "
                    + Figures.roughly((now - taskStart) * (1 - done) / done) + " left";
            erase();
            err.print(terminal ? line : line + System.lineSeparator());
            err.flush();
            shown = terminal ? line.length() : 0;
            due = now + (terminal ? 0.25 : 15);
        }
    }

    private void erase() {
        if (shown > 0) {
            err.print("\r" + " ".repeat(shown) + "\r");
            shown = 0;
        }
    }

    @Override
    public void close() {
        clear();
    }

    /** Makes way for a result. */
    public void clear() {
        erase();
        err.flush();
    }
}
