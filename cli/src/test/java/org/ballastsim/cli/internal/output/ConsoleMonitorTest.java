package org.ballastsim.cli.internal.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ConsoleMonitorTest {
    private final StringWriter err = new StringWriter();
    private double now;

    private void report(boolean terminal, double... secondsAndDone) {
        try (var monitor = new ConsoleMonitor(new PrintWriter(err), terminal, () -> now)) {
            for (int n = 0; n < secondsAndDone.length; n += 2) {
                now = secondsAndDone[n];
                monitor.progress("simulating \"a\"", secondsAndDone[n + 1]);
            }
        }
    }

    @Test
    void aLogIsToldTheTimeLeftOnceTheRunIsLong() {
        report(false, 0, 0, 1, 0.02);
        assertThat(err.toString()).isEmpty();
        report(false, 1, 0, 5, 0.1);
        assertThat(err.toString().lines())
                .isNotEmpty()
                .allMatch(line -> line.matches("simulating \"a\" +10% .*0:00:04 / 0:00:36.*"));
    }

    @Test
    void aTerminalIsLeftClean() {
        report(true, 0, 0, 4, 0.5);
        assertThat(err.toString()).matches("(simulating.* 50% \\[=+> +].*\r)+ {79}\r");
    }
}
