package org.ballastsim.cli.internal.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ConsoleMonitorTest {
    private final StringWriter err = new StringWriter();
    private volatile double now;
    private String task = "simulating \"a\"";

    private void report(boolean terminal, double... secondsAndDone) {
        now = 0;
        try (var monitor = new ConsoleMonitor(new PrintWriter(err), terminal, () -> now)) {
            for (int n = 0; n < secondsAndDone.length; n += 2) {
                now = secondsAndDone[n];
                monitor.progress(task, secondsAndDone[n + 1]);
            }
        }
    }

    @Test
    void aLogIsToldTheTimeLeftOnceTheRunIsLong() {
        report(false, 0, 0, 1, 0.02);
        assertThat(err.toString()).isEmpty();
        report(false, 1, 0, 5, 0.1);
        assertThat(err.toString().lines())
                .hasSize(1)
                .allMatch(line -> line.matches("simulating \"a\" +10% .*0:00:04 / 0:00:36.*"));
    }

    @Test
    void aTerminalIsLeftClean() {
        report(true, 0, 0, 4, 0.5);
        assertThat(err.toString()).matches("(simulating.* 50% \\[=+>? +].*\r)+ {79}\r");
    }

    @Test
    void aLongNameLeavesRoomForTheTimeLeft() {
        task = "simulating a free network for \"small blocks dealt by latitude\"";
        report(false, 1, 0, 5, 0.1);
        assertThat(err.toString()).contains(task, "/ 0:00:36)");
        err.getBuffer().setLength(0);
        report(true, 1, 0, 5, 0.1);
        assertThat(err.toString().lines())
                .allMatch(line -> line.length() < 80)
                .anyMatch(line -> line.contains("/ 0:00:36)"));
    }
}
