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
    void aLogGetsALineNowAndThenOnceTheRunIsLong() {
        report(false, 0, 0, 1, 0.02, 4, 0.1, 5, 0.12, 20, 0.5);
        assertThat(err.toString().lines())
                .containsExactly("simulating \"a\": 10%, about 36 s left", "simulating \"a\": 50%, about 20 s left");
    }

    @Test
    void aTerminalIsLeftClean() {
        report(true, 0, 0, 4, 0.5);
        assertThat(err.toString()).matches("\\[#{8} {8}] simulating.*left\r +\r");
    }
}
