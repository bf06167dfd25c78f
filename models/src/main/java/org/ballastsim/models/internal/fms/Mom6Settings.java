package org.ballastsim.models.internal.fms;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.IntSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.field.MaskFile;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Namelist;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.models.internal.pack.NewSettings;
import org.ballastsim.models.internal.pack.RunFiles;
import org.ballastsim.simulator.domain.Boundary;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** What a folder says of a run of MOM6: the length in {@code input.nml}, and the rest in the files that it lists. */
final class Mom6Settings {
    static final String NAMELIST = "input.nml";
    private static final double DAYS_A_MONTH = 365.0 / 12;

    private final Path file;
    private final Optional<Namelist> namelist;
    private final MomParameters ocean;

    /** The file may be any of the folder. */
    Mom6Settings(Path file) {
        this.file = file;
        namelist = RunFiles.beside(file, NAMELIST)
                .map(path -> new Namelist(
                        InputFile.of(path),
                        List.of("mom_input_nml", "sis_input_nml", "coupler_nml", "ocean_solo_nml"),
                        warning -> {}));
        List<Path> files = listed("mom_input_nml").stream()
                .map(name -> RunFiles.beside(file, name.text())
                        .orElseThrow(
                                () -> name.error(Wording.quote(name.text()) + " is not in the folder; copy it there")))
                .toList();
        ocean = new MomParameters(
                files.isEmpty()
                        ? Stream.of("MOM_input", "MOM_layout", "MOM_override")
                                .flatMap(name -> RunFiles.beside(file, name).stream())
                                .toList()
                        : files);
    }

    private List<Setting> listed(String group) {
        return namelist.stream()
                .flatMap(groups -> groups.array(group, "parameter_filename").values().stream())
                .filter(name -> !name.text().isBlank())
                .toList();
    }

    MomParameters ocean() {
        return ocean;
    }

    NamelistGroup values() {
        return ocean.values();
    }

    /** Whether SIS2 runs too. */
    boolean hasIce() {
        return !listed("sis_input_nml").isEmpty() && coupler().isOn("do_ice", true);
    }

    /** The parameters of SIS2, if all its files are here. */
    Optional<MomParameters> ice() {
        List<Path> files = listed("sis_input_nml").stream()
                .flatMap(name -> RunFiles.beside(file, name.text()).stream())
                .toList();
        return hasIce() && files.size() == listed("sis_input_nml").size()
                ? Optional.of(new MomParameters(files))
                : Optional.empty();
    }

    /** A build with static memory may have its sizes only in the model's own record of them. */
    int require(String name) {
        return values().count(name)
                .orElseGet(() -> values().or(record("all")).or(record("short")).require(name, InputFile.of(file)));
    }

    /** Whether the sizes and the layout are compiled in. */
    boolean isStatic() {
        return record("layout")
                .isOn("STATIC_MEMORY_", values().count("NIGLOBAL").isEmpty());
    }

    /** What the model wrote of its parameters when it last ran. */
    private NamelistGroup record(String kind) {
        return new MomParameters(RunFiles.beside(file, "MOM_parameter_doc." + kind).stream()
                        .toList())
                .values();
    }

    Grid grid() {
        boolean folds = values().isOn("TRIPOLAR_N", false);
        Grid size = MaskFile.grid(List.of(require("NIGLOBAL"), require("NJGLOBAL")), InputFile.of(file));
        return new Grid(
                new int[] {size.size(0), size.size(1)},
                values().isOn("REENTRANT_X", true) ? Boundary.CYCLIC : Boundary.CLOSED,
                folds ? Boundary.TRIPOLE : values().isOn("REENTRANT_Y", false) ? Boundary.CYCLIC : Boundary.CLOSED);
    }

    /** The seconds of a step of the dynamics. */
    double step() {
        double seconds = values().number("DT", 0);
        if (seconds <= 0) {
            throw InputFile.of(file).error("its parameter files set no DT above 0");
        }
        return seconds;
    }

    /** The steps from one call of the ice, or one exchange with it, to the next. */
    long stepsToCoupling() {
        return inSteps(coupler().number("dt_cpld", 0));
    }

    long stepsToThermodynamics() {
        return inSteps(values().number("DT_THERM", 0));
    }

    private long inSteps(double seconds) {
        return Math.max(1, Math.round(seconds / step()));
    }

    /** Empty if another program drives the model, and holds the length. */
    OptionalInt steps() {
        DoubleStream ofDriver = namelist.stream()
                .flatMap(groups -> Stream.of("coupler_nml", "ocean_solo_nml").map(group -> groups.column(group, 1)))
                .mapToDouble(time -> 86_400
                                * (DAYS_A_MONTH * (12 * time.number("years", 0) + time.number("months", 0))
                                        + time.number("days", 0))
                        + 3600 * time.number("hours", 0)
                        + 60 * time.number("minutes", 0)
                        + time.number("seconds", 0));
        return DoubleStream.concat(
                        ofDriver, DoubleStream.of(values().number("DAYMAX", 0) * values().number("TIMEUNIT", 86_400)))
                .filter(seconds -> seconds > 0)
                .mapToInt(seconds -> (int) Math.min(Integer.MAX_VALUE, inSteps(seconds)))
                .findFirst();
    }

    /** Whether the ocean has ranks of its own, beside those of the atmosphere and the ice. */
    boolean isConcurrent() {
        return coupler().isOn("concurrent", false);
    }

    /** The ocean's part of a job, whose size is asked for only if the coupler's settings leave it open. */
    int oceanRanks(IntSupplier job) {
        return isConcurrent()
                ? coupler()
                        .count("ocean_npes")
                        .orElseGet(() ->
                                job.getAsInt() - coupler().count("atmos_npes").orElse(0))
                : job.getAsInt();
    }

    private NamelistGroup coupler() {
        return namelist.map(groups -> groups.group("coupler_nml")).orElse(new NamelistGroup(key -> Optional.empty()));
    }

    /** Adds to some settings the coupler's, if they count ranks that are no longer so many. */
    NewSettings withRanks(NewSettings settings, int ranks) {
        Map<String, String> values = new TreeMap<>();
        Stream.of("ocean_npes", "atmos_npes")
                .filter(key -> !(isConcurrent() && key.equals("atmos_npes")))
                .filter(key -> coupler().count(key).orElse(ranks) != ranks)
                .forEach(key -> values.put(key, "" + ranks));
        return values.isEmpty()
                ? settings
                : settings.replacing(
                        file.resolveSibling(NAMELIST), namelist.orElseThrow().with("coupler_nml", values));
    }

    /** The path of one of the run's files within its folder. One that lies elsewhere keeps only its name. */
    String within(Path other) {
        Path path = file.toAbsolutePath()
                .normalize()
                .resolveSibling("")
                .relativize(other.toAbsolutePath().normalize());
        return String.valueOf(path.startsWith("..") ? path.getFileName() : path);
    }

    /** A file of input, which is sought in the folder and then in {@code INPUTDIR}. */
    Optional<Path> input(String name) {
        return RunFiles.beside(file, name).or(() -> RunFiles.beside(file, inputFolder() + "/" + name));
    }

    String inputFolder() {
        return values().text("INPUTDIR", ".");
    }

    boolean masksItself() {
        return values().isOn("AUTO_MASKTABLE", false);
    }

    /** The table that the run has. MOM6 goes on without one that it cannot find. */
    Optional<Path> table() {
        return input(masksItself() ? "MOM_auto_mask_table" : values().text("MASKTABLE", "MOM_mask_table"));
    }

    /** The columns and the rows that are set, with 0 for one that is left to the model. */
    int[] layout() {
        int[] layout = ocean.pair("LAYOUT");
        return new int[] {
            values().count("NIPROC").orElse(Math.max(0, layout[0])),
            values().count("NJPROC").orElse(Math.max(0, layout[1]))
        };
    }

    /** The layout of the last run, as the model recorded it. */
    Optional<int[]> recordedLayout() {
        NamelistGroup recorded = record("layout");
        return recorded.count("NIPROC").stream()
                .boxed()
                .flatMap(columns -> recorded.count("NJPROC").stream().mapToObj(rows -> new int[] {columns, rows}))
                .findFirst();
    }
}
