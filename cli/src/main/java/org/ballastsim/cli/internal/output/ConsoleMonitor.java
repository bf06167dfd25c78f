package org.ballastsim.cli.internal.output;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleSupplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.ballastsim.scenarios.Monitor;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;

/** Prints warnings, and a progress bar once a study has taken a few seconds. A log gets a new line now and then. */
public final class ConsoleMonitor implements Monitor, AutoCloseable {
    private static final double QUIET_SECONDS = 3;
    private static final int LOG_SECONDS = 15;
    private static final int STEPS = 1000;
    private static final int WIDTH = 79;

    /** Room for the figures and a short bar after a task's name. The library cuts off what does not fit. */
    private static final int FIGURES = 45;

    private final PrintWriter err;
    private final boolean terminal;
    private final DoubleSupplier seconds;
    private final Set<String> warned = new HashSet<>();
    private @Nullable ProgressBar bar;
    private volatile double due;
    private double taskStart;
    private volatile Duration left = Duration.ZERO;

    /** Java cannot tell whether standard error is a terminal, so the launcher says. */
    public ConsoleMonitor(PrintWriter err) {
        this(err, Boolean.getBoolean("ballast.terminal"), () -> System.nanoTime() / 1e9);
    }

    ConsoleMonitor(PrintWriter err, boolean terminal, DoubleSupplier seconds) {
        this.err = err;
        this.terminal = terminal;
        this.seconds = seconds;
        due = seconds.getAsDouble() + QUIET_SECONDS;
    }

    @Override
    public synchronized void warning(String warning) {
        if (warned.add(warning)) {
            close();
            err.println("ballast: warning: " + Wording.printable(warning));
            err.flush();
        }
    }

    @Override
    public synchronized void progress(String task, double done) {
        double now = seconds.getAsDouble();
        String name = terminal ? task.substring(0, Math.min(task.length(), WIDTH - FIGURES)) : task;
        if (done == 0 || done >= 1 || (bar != null && !bar.getTaskName().equals(name))) {
            close();
        }
        if (done == 0) {
            taskStart = now;
        } else if (done < 1 && (bar != null || (now >= due && now - taskStart > 1))) {
            // The bar appears late, so the time that is left is worked out from the start of the task.
            left = Duration.ofSeconds(Math.round((now - taskStart) * (1 - done) / done));
            bar = bar != null ? bar.stepTo((long) (STEPS * done)) : open(name, done, now);
        }
    }

    private ProgressBar open(String task, double done, double now) {

        int width = terminal ? WIDTH : task.length() + FIGURES;
        return new ProgressBarBuilder()
                .setTaskName(task)
                .setStyle(ProgressBarStyle.ASCII)
                .setInitialMax(STEPS)
                .startsFrom((long) (STEPS * done), Duration.ofSeconds((long) (now - taskStart)))
                .setEtaFunction(state -> Optional.of(left))
                .setUpdateIntervalMillis(250)
                .setConsumer(new DelegatingProgressBarConsumer(this::print, width))
                .build();
    }

    private void print(String line) {
        double now = seconds.getAsDouble();
        if (now >= due) {
            err.append(line).append(terminal ? "\r" : "\n").flush();
            due = terminal ? now : now + LOG_SECONDS;
        }
    }

    /** Takes the bar away, to make room for a result. It comes back if there is more progress. */
    @Override
    public synchronized void close() {
        if (bar != null) {
            bar.close();
            bar = null;
            err.append(terminal ? " ".repeat(WIDTH) + "\r" : "").flush();
        }
    }
}
