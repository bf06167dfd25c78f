package org.ballastsim.scenarios.internal.start;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The phases of one CICE step. The exchanges follow from the namelist; what the work costs does not. */
final class CicePhases {
    private final Namelist namelist;
    private final Draft draft;

    private final Hints hints;

    CicePhases(Namelist namelist, Draft draft, Hints hints) {
        this.hints = hints;
        this.namelist = namelist;
        this.draft = draft;
    }

    void write() {
        draft.parameters(hints)
                .line("  ncat: " + namelist.count("ncat").orElse(5))
                .guess("  tracers: " + tracers(), "see ntrcr in CICE's log")
                .line("  ndtd: " + namelist.count("ndtd").orElse(1))
                .line("  ndte: " + namelist.count("ndte").orElse(240))
                .cost("column", "100us", "thermodynamics and radiation of one icy cell", hints)
                .cost("stress", "100ns", "one subcycle of one icy cell", hints)
                .cost("remap", "24us", "the transport of one icy cell", hints)
                .line("")
                .guess("steps: 2", "enough, unless the costs change with step")
                .line("step_length: "
                        + BigDecimal.valueOf(namelist.number("dt", 3600))
                                .stripTrailingZeros()
                                .toPlainString() + "s")
                .line("")
                .line("phases:")
                .guess("  - {compute: thermodynamics, cost: 1us * wet + column * ice}");
        state("  ", "state");
        if (namelist.isOn("tr_snow", false)) {
            state("  ", "state after snow");
        }
        draft.line("  - region: dynamics")
                .line("    repeat: ndtd")
                .line("    sequential: true")
                .line("    phases:");
        if (namelist.number("kdyn", 1) > 0) {
            rheology();
        }
        if (namelist.number("ktransport", 1) > 0) {
            transport();
        }
        draft.guess("      - {compute: ridging, cost: 10us * ice}");
        state("      ", "state after ridging");
        int every = namelist.count("diagfreq").orElse(24);
        if (hints.log().isPresent()) {
            // Two steps are scaled to the log's run, so a rare phase would count for too much.
            draft.guess(
                    "  - {allreduce: diagnostics, repeat: " + Math.max(1, Math.round(40.0 / every)) + "}",
                    "40 sums in " + every + " steps, spread evenly");
        } else {
            draft.guess("  - {allreduce: diagnostics, repeat: 40, every: " + every + "}", "the number of sums");
        }
        hints.log().ifPresent(this::timers);
    }

    private void timers(Hints.Timers log) {
        Map<String, String> covers =
                new TreeMap<>(Map.of("Column", "[thermodynamics, dynamics/ridging]", "Bound", "\"type:halo\""));
        if (namelist.number("kdyn", 1) > 0) {
            covers.put("Dynamics", "[dynamics/set-up, dynamics/evp]");
        }
        if (namelist.number("ktransport", 1) > 0) {
            covers.putAll(Map.of("Advection", "dynamics/transport", "Advectn", "dynamics/transport"));
        }
        draft.line("").line("timers:");
        covers.keySet().retainAll(log.names());
        covers.forEach((name, phases) -> draft.line("  " + name + ": " + phases));
    }

    /** Temperature, the layers' enthalpy and salinity, and what the switches add. */
    private long tracers() {
        long snow = namelist.count("nslyr").orElse(1);
        Map<String, Long> optional = Map.of(
                "tr_iage",
                1L,
                "tr_fy",
                1L,
                "tr_lvl",
                2L,
                "tr_pond_lvl",
                3L,
                "tr_pond_topo",
                3L,
                "tr_pond_sealvl",
                3L,
                "tr_snow",
                4 * snow,
                "tr_aero",
                4L * namelist.count("n_aero").orElse(1),
                "tr_fsd",
                (long) namelist.count("nfsd").orElse(1));
        return 1
                + 2L * namelist.count("nilyr").orElse(7)
                + snow
                + optional.entrySet().stream()
                        .filter(tracer -> namelist.isOn(tracer.getKey(), false))
                        .mapToLong(Map.Entry::getValue)
                        .sum();
    }

    private String masked(String key) {
        return namelist.isOn(key, false) ? ", where: ice" : "";
    }

    private void halo(String indent, String name, String keys) {
        draft.line(indent + "- {halo: " + name + keys + "}");
    }

    private void state(String indent, String name) {
        String mask = masked("maskhalo_bound");
        draft.line(indent + "- region: " + name).line(indent + "  phases:");
        halo(indent + "    ", "area", ", fields: ncat");
        halo(indent + "    ", "ice volume", ", fields: ncat" + mask);
        halo(indent + "    ", "snow volume", ", fields: ncat" + mask);
        halo(indent + "    ", "tracers", ", fields: ncat * tracers" + mask);
    }

    private void rheology() {
        String staggering = namelist.text("grid_ice", "B");
        String inside = " ".repeat(10);
        if (namelist.number("kdyn", 1) == 1 && staggering.equals("B")) {
            draft.line("      - region: set-up");
        } else {
            draft.guess("      - region: set-up", "these are the exchanges of EVP on the B grid");
        }
        draft.line("        phases:").guess(inside + "- {compute: prepare, cost: 50ns * wet + 500ns * ice}");
        halo(inside, "ice mask", ", bytes: 4");
        halo(inside, "mass and area", ", fields: 3");
        halo(inside, "ocean", ", fields: 4");
        if (namelist.isOn("calc_strair", true)) {
            halo(inside, "wind stress", ", repeat: 2");
        }
        halo(inside, "strength", "");
        halo(inside, "velocity", ", fields: 2");
        if (namelist.isOn("maskhalo_dyn", false)) {
            halo(inside, "halo mask", ", bytes: 4");
        }
        draft.line("      - region: evp")
                .line("        repeat: ndte")
                .line("        sequential: true")
                .line("        phases:");
        List<Integer> updates = switch (staggering) {
            case "C" -> List.of(1, 4, 1, 1, 1, 1, 1, 2);
            case "CD" -> List.of(2, 3, 3, 2, 2, 2);
            default -> List.of(2);
        };
        draft.guess(inside + "- {compute: stress, cost: 5ns * wet + stress * ice}");
        IntStream.range(0, updates.size())
                .forEach(n -> halo(
                        inside,
                        n + 1 == updates.size() ? "velocity" : "update " + (n + 1),
                        ", fields: " + updates.get(n) + masked("maskhalo_dyn")));
        if (namelist.text("ns_boundary_type", "").startsWith("tripole")) {
            halo("      ", "stress across the fold", ", repeat: 12");
        }
    }

    private void transport() {
        String inside = " ".repeat(10);
        if (namelist.text("advection", "remap").equals("remap")) {
            draft.line("      - region: transport");
        } else {
            draft.guess("      - region: transport", "these are the exchanges of remapping");
        }
        draft.line("        phases:").guess(inside + "- {compute: gradients, cost: 1us * wet + remap / 3 * ice}");
        halo(inside, "departure points", ", repeat: 2");
        halo(inside, "mass", ", fields: ncat + 1, repeat: 3");
        if (namelist.isOn("maskhalo_remap", false)) {
            halo(inside, "halo mask", ", bytes: 4");
        }
        halo(inside, "tracers", ", fields: ncat * (tracers + 2), repeat: 3" + masked("maskhalo_remap"));
        draft.guess(inside + "- {compute: fluxes, cost: 1us * wet + 2 * remap / 3 * ice}");
        state("      ", "state after transport");
    }
}
