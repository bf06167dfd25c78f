package org.ballastsim.models.internal.cice;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Namelist;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.simulator.internal.Wording;

/** CICE's namelist, read with CICE's defaults. */
record CiceSettings(Namelist namelist, Consumer<String> warnings) {
    private static final List<String> GROUPS = Wording.words("setup_nml grid_nml domain_nml tracer_nml thermo_nml"
            + " dynamics_nml shortwave_nml ponds_nml snow_nml forcing_nml zbgc_nml");

    static final List<String> MASKS = List.of("maskhalo_bound", "maskhalo_dyn", "maskhalo_remap");

    /** The number of global sums in one round of diagnostics, which is a guess. */
    private static final int DIAGNOSTIC_SUMS = 40;

    static CiceSettings read(Path source, Consumer<String> warnings) {
        return new CiceSettings(new Namelist(InputFile.of(source), GROUPS, warnings), warnings);
    }

    NamelistGroup domain() {
        return namelist.group("domain_nml");
    }

    NamelistGroup grid() {
        return namelist.group("grid_nml");
    }

    private NamelistGroup dynamics() {
        return namelist.group("dynamics_nml");
    }

    Optional<CiceVersion> version() {
        return CiceVersion.ofNamelist(namelist.keys());
    }

    /** The size of the grid, if the namelist gives it. */
    Optional<List<Integer>> size() {
        return Optional.of(Stream.of("nx_global", "ny_global")
                        .flatMap(key -> domain().count(key).stream().boxed())
                        .toList())
                .filter(both -> both.size() == 2);
    }

    String boundary(String key, String otherwise) {
        String kind = domain().find(key)
                .map(value -> value.oneOf(
                        "boundary",
                        List.of("cyclic", "open", "closed", "tripole", "tripoleT", "zero_gradient", "linear_extrap")))
                .orElse(otherwise);
        return kind.contains("_") ? "open" : kind;
    }

    boolean weighsByFile() {
        return domain().text("distribution_wght", "").equals("file");
    }

    private boolean folds() {
        return boundary("ns_boundary_type", "open").startsWith("tripole");
    }

    /** The grid as the partitioner names it: B, C or CD. */
    Optional<String> staggering() {
        return grid().find("grid_ice")
                .map(value -> value.oneOf("grid_ice", List.of("B", "C", "CD", "C_override_D")))
                .map(kind -> kind.equals("C_override_D") ? "CD" : kind);
    }

    /** Before 6.3.0, a number picked the one-dimensional solver. */
    private boolean solvesOnOneRank() {
        return dynamics().text("evp_algorithm", "").equals("shared_mem_1d")
                || dynamics().number("kevp_kernel", 0) > 0;
    }

    /** Warns of the settings, beyond those of the decomposition, that CICE stops on. */
    void warnOfStops() {
        boolean staggered = !staggering().orElse("B").equals("B");
        warnIf(grid().text("grid_ice", "").equals("CD"), "grid_ice = 'CD', and runs that grid only as 'C_override_D'");
        warnIf(staggered && dynamics().number("kdyn", 1) > 1, "a C or CD grid with any kdyn above 1");
        warnIf(staggered && solvesOnOneRank(), "a C or CD grid with evp_algorithm = 'shared_mem_1d'");
        warnIf(
                dynamics().number("kdyn", 1) == 3
                        && dynamics().text("algo_nonlin", "").equals("anderson"),
                "algo_nonlin = 'anderson' with more than one rank");
        warnIf(folds() && solvesOnOneRank(), "a tripole fold with evp_algorithm = 'shared_mem_1d'");
        warnIf(
                grid().text("grid_format", "").equals("mom_nc")
                        && boundary("ns_boundary_type", "").equals("tripoleT"),
                "grid_format = 'mom_nc' with the fold 'tripoleT'");
        warnIf(
                !grid().text("grid_type", "rectangular").equals("rectangular")
                        && !grid().text("kmt_type", "file").matches("file|none"),
                "a kmt_type other than 'file' or 'none', unless the grid is rectangular");
    }

    private void warnIf(boolean stops, String setting) {
        if (stops) {
            warnings.accept(namelist.file().name() + ": CICE stops on " + setting);
        }
    }

    /** Whether each kind of halo is masked, by the name of its flag. */
    Map<String, Boolean> masks() {
        return MASKS.stream()
                .collect(Collectors.toMap(key -> key, key -> domain().isOn(key, false), (a, b) -> a, TreeMap::new));
    }

    /** The steps that {@code npt} stands for, as CICE's calendar counts them. */
    int steps() {
        NamelistGroup setup = namelist.group("setup_nml");
        int count = setup.count("npt")
                .orElseThrow(
                        () -> namelist.file().error("it has no npt above 0, so the length of the run is not known"));
        String unit = setup.find("npt_unit")
                .map(value -> value.oneOf("unit", List.of("1", "y", "m", "d", "h", "s")))
                .orElse("1");
        double dt = setup.number("dt", 3600);
        double steps = count
                * switch (unit) {
                    case "s" -> 1 / dt;
                    case "h" -> 3600 / dt;
                    case "d" -> 86_400 / dt;
                    case "m", "y" -> days(unit.equals("y") ? 12L * count : count) * 86_400 / dt / count;
                    default -> 1;
                };
        if (!(steps >= 0.5 && steps <= Integer.MAX_VALUE)) {
            throw namelist.file().error("npt and dt make " + Wording.number(steps) + " steps");
        }
        return (int) Math.round(steps);
    }

    private double days(long months) {
        NamelistGroup setup = namelist.group("setup_nml");
        boolean leaps = setup.isOn("use_leap_years", false);
        YearMonth first = YearMonth.of(setup.count("year_init").orElse(0) % 400, 1)
                .plusMonths(setup.count("month_init").orElse(1) - 1);
        return setup.number("days_per_year", 365) == 360
                ? 30.0 * months
                : LongStream.range(0, Math.min(months, Integer.MAX_VALUE >> 8))
                        .mapToObj(first::plusMonths)
                        .mapToInt(month -> month.getMonth().length(leaps && month.isLeapYear()))
                        .sum();
    }

    /** Gives the values and the switches of {@code phases.yaml}, but for the masks. */
    void phases(BiConsumer<String, Object> values) {
        NamelistGroup setup = namelist.group("setup_nml");
        BigDecimal dt = BigDecimal.valueOf(setup.number("dt", 3600));
        int diagnostics = setup.count("diagfreq").orElse(24);
        double kdyn = dynamics().number("kdyn", 1);
        boolean moves = kdyn >= 1 && kdyn <= 3;
        boolean alone = kdyn == 1 && solvesOnOneRank();
        String staggering = staggering().orElse("B");
        boolean transports = dynamics().number("ktransport", 1) > 0
                && !dynamics().text("advection", "").equals("none");
        boolean upwind = dynamics().text("advection", "remap").equals("upwind");
        boolean melts = namelist.group("thermo_nml").number("ktherm", 1) >= 0;
        values.accept("ncat", grid().count("ncat").orElse(5));
        values.accept("tracers", tracers());
        values.accept("ndtd", setup.count("ndtd").orElse(1));
        values.accept("ndte", dynamics().count("ndte").orElse(120));
        values.accept("maxits_nonlin", dynamics().count("maxits_nonlin").orElse(10));
        values.accept("dt", dt.stripTrailingZeros().toPlainString() + "s");
        values.accept("diagfreq", diagnostics);
        values.accept("sums_a_step", Math.max(1, Math.round((double) DIAGNOSTIC_SUMS / diagnostics)));
        values.accept("print_global", setup.isOn("print_global", false));
        values.accept("ktherm", melts);
        values.accept("kridge", dynamics().number("kridge", 1) > 0);
        values.accept("kdyn", moves);
        values.accept("subcycles", moves && kdyn < 3 && !alone);
        values.accept("subcycle_fields", staggering.equals("B") ? 2 : staggering.equals("C") ? 12 : 14);
        values.accept("on_one_rank", alone);
        values.accept("implicit", kdyn == 3);
        values.accept("evp_on_b_grid", kdyn == 1 && staggering.equals("B"));
        values.accept("c_grid", staggering.equals("C"));
        values.accept("cd_grid", staggering.equals("CD"));
        values.accept("staggered", moves && !staggering.equals("B"));
        values.accept("stress_folds", moves && kdyn != 2 && folds() && staggering.equals("B"));
        values.accept("ktransport", transports);
        values.accept("remap", transports && !upwind);
        values.accept("upwind", transports && upwind);
        values.accept("calc_strair", namelist.group("forcing_nml").isOn("calc_strair", true));
        values.accept("tr_snow", on("tr_snow") > 0);
    }

    /** Counts the tracers: the temperature, those of each layer, those that switches add, and in CICE 6 a spare one. */
    private long tracers() {
        NamelistGroup counts = namelist.group("tracer_nml");
        long snow = grid().count("nslyr").orElse(1);
        long spare = version().filter(version -> version.major() == 5).isPresent() ? 0 : 1;
        long always = 1 + 2L * grid().count("nilyr").orElse(7) + snow + spare;
        long ponds = 3 * (on("tr_pond_lvl") + on("tr_pond_topo") + on("tr_pond_sealvl")) + 2 * on("tr_pond_cesm");
        long aerosols = 4 * on("tr_aero") * counts.count("n_aero").orElse(1);
        long isotopes = 2 * on("tr_iso") * counts.count("n_iso").orElse(0);
        long floes = on("tr_fsd") * grid().count("nfsd").orElse(1);
        long brine = namelist.group("zbgc_nml").isOn("tr_brine", false) ? 1 : 0;
        long ice = on("tr_iage") + on("tr_fy") + 2 * on("tr_lvl");
        return always + ice + ponds + 4 * snow * on("tr_snow") + aerosols + isotopes + floes + brine;
    }

    private long on(String tracer) {
        return namelist.group("tracer_nml").isOn(tracer, false) ? 1 : 0;
    }
}
