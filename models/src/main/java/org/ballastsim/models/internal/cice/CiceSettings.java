package org.ballastsim.models.internal.cice;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
        BigDecimal dt = BigDecimal.valueOf(namelist.number("dt", 3600));
        int diagnostics = namelist.count("diagfreq").orElse(24);
        template.set("ncat", namelist.count("ncat").orElse(5))
                .set("tracers", tracers())
                .set("ndtd", namelist.count("ndtd").orElse(1))
                .set("ndte", namelist.count("ndte").orElse(240))
                .set("dt", dt.stripTrailingZeros().toPlainString() + "s")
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

    /** Counts the tracers: the temperature, the enthalpy and salinity of each layer, and those that switches add. */
    private long tracers() {
        long snow = namelist.count("nslyr").orElse(1);
        long always = 1 + 2L * namelist.count("nilyr").orElse(7) + snow;
        long ponds = 3 * (on("tr_pond_lvl") + on("tr_pond_topo") + on("tr_pond_sealvl"));
        long aerosols = 4 * on("tr_aero") * namelist.count("n_aero").orElse(1);
        long floes = on("tr_fsd") * namelist.count("nfsd").orElse(1);
        long ice = on("tr_iage") + on("tr_fy") + 2 * on("tr_lvl");
        return always + ice + ponds + 4 * snow * on("tr_snow") + aerosols + floes;
    }

    private long on(String tracer) {
        return namelist.isOn(tracer, false) ? 1 : 0;
    }
}
