package org.ballastsim.models.internal.cice;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.Namelist;
import org.ballastsim.models.internal.pack.ScenarioTemplate;

/** CICE's namelist, read with CICE's defaults. */
record CiceSettings(Namelist namelist) {
    /** The number of global sums in one round of diagnostics, which is a guess. */
    private static final double DIAGNOSTIC_SUMS = 40;

    /** The size of the grid, if the namelist gives it. */
    Optional<List<Integer>> size() {
        return Optional.of(Stream.of("nx_global", "ny_global")
                        .flatMap(key -> namelist.count(key).stream().boxed())
                        .toList())
                .filter(both -> both.size() == 2);
    }

    /** Finds a file that the namelist names: where it says, or else beside the namelist or another file. */
    Optional<Path> file(String key, Path neighbour) {
        Path source = namelist.file().path().orElseThrow();
        String name = namelist.text(key, "");
        return name.isBlank() || name.contains("\0")
                ? Optional.empty()
                : Stream.of(
                                source.resolveSibling(name),
                                source.resolveSibling(name.replaceFirst(".*/", "")),
                                neighbour.resolveSibling(name.replaceFirst(".*/", "")))
                        .filter(Files::isRegularFile)
                        .findFirst();
    }

    String boundary(String key, String otherwise) {
        String kind = namelist.find(key)
                .map(value -> value.oneOf(
                        "boundary",
                        List.of("cyclic", "open", "closed", "tripole", "tripoleT", "zero_gradient", "linear_extrap")))
                .orElse(otherwise);
        return kind.contains("_") ? "open" : kind;
    }

    /** Sets the values and the switches of {@code phases.yaml}. */
    void setPhases(ScenarioTemplate template) {
        String staggering = namelist.text("grid_ice", "B");
        int diagnostics = namelist.count("diagfreq").orElse(24);
        template.set("ncat", namelist.count("ncat").orElse(5))
                .set("tracers", tracers())
                .set("ndtd", namelist.count("ndtd").orElse(1))
                .set("ndte", namelist.count("ndte").orElse(240))
                .set(
                        "dt",
                        BigDecimal.valueOf(namelist.number("dt", 3600))
                                        .stripTrailingZeros()
                                        .toPlainString() + "s")
                .set("diagfreq", diagnostics)
                .set("sums_a_step", Math.max(1, Math.round(DIAGNOSTIC_SUMS / diagnostics)))
                .set("kdyn", namelist.number("kdyn", 1) > 0)
                .set("evp_on_b_grid", namelist.number("kdyn", 1) == 1 && staggering.equals("B"))
                .set("c_grid", staggering.equals("C"))
                .set("cd_grid", staggering.equals("CD"))
                .set("tripole", namelist.text("ns_boundary_type", "").startsWith("tripole"))
                .set("ktransport", namelist.number("ktransport", 1) > 0)
                .set("remap", namelist.text("advection", "remap").equals("remap"))
                .set("calc_strair", namelist.isOn("calc_strair", true));
        Stream.of("tr_snow", "maskhalo_bound", "maskhalo_dyn", "maskhalo_remap")
                .forEach(key -> template.set(key, namelist.isOn(key, false)));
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
}
