package org.ballastsim.scenarios.internal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ballastsim.scenarios.Monitor;
import org.ballastsim.scenarios.internal.document.Documents;
import org.ballastsim.scenarios.internal.document.Machines;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** Warns of settings that are valid but can have no effect. They are usually slips, and would read as "no gain". */
final class Slips {
    private Slips() {}

    static void warn(Setting scenario, List<Variant> variants, Monitor monitor) {
        Set<String> used = Documents.words(scenario);
        for (Variant variant : variants) {
            for (String section : List.of("parameters", "fields")) {
                Set<String> shared = scenario.getOr(section, "").entries().keySet();
                List<String> inUse = variant.section(section).keySet().stream()
                        .filter(used::contains)
                        .toList();
                variant.section(section).forEach((name, value) -> {
                    Optional<String> near = used.contains(name) ? Optional.empty() : Wording.nearest(name, inUse);
                    if (near.isPresent() || !(used.contains(name) || shared.contains(name))) {
                        monitor.warning(value.place() + ": nothing uses " + name
                                + near.map(other -> "; did you mean " + other + "?")
                                        .orElse(""));
                    }
                });
            }
            if (!variant.placement().toString().equals("smp") && used.contains("two_level")) {
                monitor.warning(variant.placement().place()
                        + ": two_level takes consecutive ranks for a node, whatever the placement,"
                        + " so its time will be too long");
            }
            Setting machine = Machines.resolve(variant.settings().getOr("machine", ""));
            if (machine.find("node").isPresent()
                    && machine.find("ranks_per_node").isEmpty()) {
                monitor.warning(machine.require("node").place() + ": this has no effect until ranks_per_node is given");
            }
        }
        List<Setting> cices = variants.stream()
                .map(Variant::partitioner)
                .filter(keys -> keys.getOr("type", "").text().equals("cice"))
                .toList();
        if (cices.stream().anyMatch(keys -> !keys.getOr("grid_ice", "B").text().equals("B"))) {
            cices.stream()
                    .filter(keys -> keys.find("grid_ice").isEmpty())
                    .forEach(keys -> monitor.warning(
                            keys.place() + ": this is for a B grid, unlike another variant, and may keep"
                                    + " fewer blocks; give it a grid_ice"));
        }
        if (variants.stream()
                .allMatch(variant -> variant.own().find("partitioner").isPresent())) {
            scenario.find("partitioner")
                    .ifPresent(unused ->
                            monitor.warning(unused.place() + ": this has no effect, since every variant has its own"));
        }
    }
}
