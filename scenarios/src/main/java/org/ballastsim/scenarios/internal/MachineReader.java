package org.ballastsim.scenarios.internal;

import java.util.List;
import java.util.Optional;
import org.ballastsim.scenarios.internal.document.Overlay;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Picoseconds;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.replay.Census;
import org.ballastsim.simulator.schedule.Schedule;
import org.ballastsim.simulator.schedule.Step;

/** Reads a scenario's {@code machine}. */
final class MachineReader {
    private static final String UNLIMITED = "unlimited";

    private MachineReader() {}

    static void checkKeys(Setting machine) {
        machine.allowOnly(List.of("ranks_per_node", "network", "node", "call", "copy"));
        for (String link : List.of("network", "node")) {
            machine.getOr(link, "").allowOnly(List.of("latency", "bandwidth", "overhead"));
        }
    }

    /** A schedule that only computes needs no machine. */
    static Machine read(Setting scenario, Schedule schedule, Scope scope) {
        Optional<Setting> given = scenario.find("machine");
        if (given.isEmpty()) {
            Census.take(schedule, (step, runs, varies) -> {
                if (!(step instanceof Step.Work)) {
                    throw scenario.error(
                            "the phase " + Wording.quote(step.label().path()) + " needs a machine; add"
                                    + " one, as in machine: {network: {latency: 2us, bandwidth: 10GB/s}}");
                }
            });
            return Machine.FREE;
        }
        Setting machine = given.get();
        Setting network = machine.require("network");
        return new Machine(
                scope.count(machine.getOr("ranks_per_node", "1"), 1),
                link(network, scope),
                link(Overlay.deep(network, machine.getOr("node", "")), scope),
                time(machine.getOr("call", "0"), scope),
                speed(machine.getOr("copy", UNLIMITED), scope));
    }

    private static Link link(Setting link, Scope scope) {
        return new Link(
                time(link.require("latency"), scope),
                speed(link.require("bandwidth"), scope),
                time(link.getOr("overhead", "0"), scope));
    }

    private static long time(Setting value, Scope scope) {
        return Picoseconds.of(scope.amount(value, Quantity.TIME));
    }

    private static double speed(Setting value, Scope scope) {
        if (value.text().strip().equalsIgnoreCase(UNLIMITED)) {
            return Double.POSITIVE_INFINITY;
        }
        double speed = scope.amount(value, Quantity.BANDWIDTH);
        if (speed == 0) {
            throw value.error("at a speed of 0 nothing would ever arrive; for no cost, write " + UNLIMITED);
        }
        return speed;
    }
}
