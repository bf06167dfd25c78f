package org.ballastsim.models.internal.fms;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.field.BoxField;
import org.ballastsim.formats.internal.field.MaskFile;
import org.ballastsim.formats.internal.field.Water;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.NewSettings;
import org.ballastsim.models.internal.pack.RunFiles;
import org.ballastsim.models.internal.pack.RunFolder;
import org.ballastsim.models.internal.pack.RunFolderFormat;
import org.ballastsim.models.internal.pack.ScenarioDraft;
import org.ballastsim.models.internal.pack.folder.FolderScenario;
import org.ballastsim.models.internal.pack.folder.Land;
import org.ballastsim.models.internal.pack.folder.LogText;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** The folders of MOM6, alone or with SIS2: its parameter files, and after a run its standard output. */
final class Mom6RunFolders implements RunFolderFormat {
    private static final Pattern NO_PHYSICS =
            Pattern.compile("(IO_)?LAYOUT|N[IJ]PROC|\\w*MASKTABLE|AUTO_IO_LAYOUT_FAC|TARGET_IO_PES|DAYMAX|INPUTDIR");

    /** The name of a parameter that marks a scenario whose land is a guess. */
    private static final String GUESSED = "guessed_land";

    private static final int LIKELY_BAROTROPIC_STEPS = 40;

    @Override
    public String title() {
        return "MOM6";
    }

    @Override
    public String settingsName() {
        return "MOM_input";
    }

    @Override
    public List<Path> settingsIn(Path folder) {
        return Stream.of(Mom6Settings.NAMELIST, settingsName())
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .filter(file ->
                        file.endsWith(settingsName()) || LogText.of(file).has("(?i)^ &MOM_input_nml"))
                .limit(1)
                .toList();
    }

    @Override
    public Optional<Path> settingsOf(Path file) {
        return settingsIn(file.resolveSibling("")).stream()
                .filter(any -> RunFiles.isNamed(file, "input\\.nml|MOM_(input|override|layout)"))
                .findFirst();
    }

    /**
     * With no length in the settings, the clock of the dynamics tells it, which runs twice in a step. Failing that it
     * is a day.
     */
    @Override
    public int steps(Path file, Optional<Profile> timers) {
        var settings = new Mom6Settings(file);
        return settings.steps()
                .orElseGet(() -> Math.max(
                        1,
                        timers.stream()
                                .flatMapToInt(log -> log.calls("Ocean dynamics").stream())
                                .map(calls -> calls / 2)
                                .findFirst()
                                .orElse((int) (86_400 / settings.step()))));
    }

    @Override
    public OptionalInt ranks(Path settings) {
        return Mom6Layout.ranks(new Mom6Settings(settings), settings);
    }

    @Override
    public Map<String, String> physics(Path settings) {
        Map<String, String> physics = new Mom6Settings(settings).ocean().assignments();
        physics.keySet().removeIf(NO_PHYSICS.asMatchPredicate());
        return physics;
    }

    @Override
    public boolean isLog(Path file) {
        return LogText.of(file).has("Tabulating mpp_clock|\\bMOM (Date|Day|Time) \\d");
    }

    /** The log need not name the layout. Its ranks are held against the settings when the scenario is written. */
    @Override
    public Optional<String> mismatch(Path settings, Path log) {
        return Optional.empty();
    }

    @Override
    public ScenarioDraft scenario(List<RunFolder> runs, InitOptions options) {
        var scenario = new FolderScenario(this, runs, options);
        var settings = new Mom6Settings(runs.get(0).settings());
        Grid grid = settings.grid();
        scenario.grid(grid);
        Map<RunFolder, Mom6Layout> layouts = new LinkedHashMap<>();
        for (RunFolder run : runs) {
            var own = new Mom6Settings(run.settings());
            layouts.put(run, Mom6Layout.of(own, own.oceanRanks(() -> scenario.ranks(run)), run.settings()));
        }
        Optional<Land> known = topography(settings, options).map(scenario::usesMask);
        Land land = known.orElseGet(() -> landOfTables(layouts.values(), grid, runs.get(0), scenario));
        scenario.land(land);
        if (known.isPresent() && !settings.values().text("TOPO_EDITS_FILE", "").isBlank()) {
            scenario.assume("TOPO_EDITS_FILE is not read, and is taken to turn no land into water;"
                    + " --mask can name the edited depths, as in ocean_geometry.nc.");
        }
        scenario.template()
                .set(GUESSED, known.isEmpty() && layouts.values().stream().anyMatch(Mom6Layout::isGuess));
        layouts.forEach((run, layout) -> {
            Map<String, Object> keys = scenario.variant(
                    run, layout.table().unmasked().length, layout.keys(run.settings(), land.on(grid), options));
            if (settings.isConcurrent()) {
                keys.computeIfPresent("measured", (key, measured) -> ((Setting) measured).with("total", "Ocean"));
            }
        });
        setStep(scenario, settings);
        return scenario.finish();
    }

    private static Optional<Land> topography(Mom6Settings settings, InitOptions options) {
        NamelistGroup values = settings.values();
        double masking = values.number("MASKING_DEPTH", -9999);
        String depth = Wording.exact(masking > -9999 ? masking : values.number("MINIMUM_DEPTH", 0));
        var usual = new MaskFile.Options(
                Optional.of(values.text("TOPO_VARNAME", "depth")),
                Optional.of(List.of(settings.require("NIGLOBAL"), settings.require("NJGLOBAL"))),
                Optional.empty(),
                Optional.of(Water.where("> " + depth, "MOM6 takes the rest for land")));
        return Land.ofFile(
                settings.input(values.text("TOPO_FILE", "topog.nc"))
                        .filter(any -> values.text("TOPO_CONFIG", "").equals("file")),
                usual,
                Map.of(),
                options);
    }

    private static Land landOfTables(
            Collection<Mom6Layout> layouts, Grid grid, RunFolder today, FolderScenario scenario) {
        List<BoxField.Box> boxes =
                layouts.stream().flatMap(layout -> layout.land(grid)).distinct().toList();
        String sentence = layouts.stream().anyMatch(Mom6Layout::isGuess)
                ? "Neither the mask table nor the depths are here, so the first tiles stand for"
                        + " the land, and no other layout can be offered"
                : boxes.isEmpty()
                        ? "No land is assumed, since the depths are not here"
                        : "The only land that is known is that of the mask table";
        scenario.assume(sentence + "; --mask names the file of the depths.");
        return Land.ofBoxes(grid, boxes, "Water is all that no mask table leaves out.", today.settings());
    }

    private static void setStep(FolderScenario scenario, Mom6Settings settings) {
        NamelistGroup values = settings.values();
        double fast = values.number("DTBT", -1);
        int halo =
                Math.max(1, values.count("BTHALO").orElse(values.count("NIHALO").orElse(4)));
        long fastSteps = fast > 0 ? (long) Math.ceil(settings.step() / fast) : LIKELY_BAROTROPIC_STEPS;
        // Each step calls the barotropic mode twice.
        OptionalInt counted = scenario.timed().timers().stream()
                .flatMapToInt(log -> log.calls("(Ocean BT stepping halo updates)").stream())
                .map(calls -> Math.max(1, calls / 2 / scenario.timed().steps()))
                .findFirst();
        scenario.template()
                .set("levels", settings.require("NK"))
                .set("halo", values.count("NIHALO").orElse(4))
                .set("barotropic_halo", values.isOn("BT_USE_WIDE_HALOS", true) ? halo : 1)
                .set(
                        "barotropic_updates",
                        counted.isPresent()
                                ? counted.getAsInt()
                                : (fastSteps - 1) / (values.isOn("BT_USE_WIDE_HALOS", true) ? halo : 1) + 1)
                .set("updates_are_known", counted.isPresent() || fast > 0)
                .set("split", values.isOn("SPLIT", true))
                .set("thermodynamic_steps", settings.stepsToThermodynamics())
                .set("ice", settings.hasIce() && !settings.isConcurrent())
                .set("coupling_steps", settings.stepsToCoupling())
                .set(
                        "ice_subcycles",
                        settings.ice().stream()
                                .flatMapToInt(ice -> ice.values().count("NSTEPS_DYN").stream())
                                .findFirst()
                                .orElse(432))
                .set("step", Wording.exact(settings.step()) + "s");
    }

    @Override
    public Map<String, List<?>> choices(Partition today, PartitionRequest request, int ranks) {
        if (request.scope().defines(GUESSED)) {
            return FolderScenario.onlyToday(today, request, ranks, "--mask names the file of the depths");
        }
        Map<String, List<?>> choices = new LinkedHashMap<>();
        choices.put("mask_table", List.of("auto"));
        choices.put("layout", List.of());
        return choices;
    }

    @Override
    public NewSettings settings(RunFolder today, RunFolder origin, Partition partition, PartitionRequest request) {
        var settings = new Mom6Settings(today.settings());
        MaskTable table = MaskTable.of(partition, request);
        NewSettings written = settings.ocean()
                .with(
                        NewSettings.NONE,
                        values(settings.ocean(), table, settings.table().isPresent()),
                        settings::within);
        List<String> notes = new ArrayList<>(List.of("Run it on " + Wording.count(partition.ranks(), "rank")
                + (settings.isConcurrent() ? " for the ocean, beside those of the atmosphere." : ".")));
        if (!settings.isConcurrent() && settings.ice().isPresent()) {
            written = settings.ice().get().with(written, values(settings.ice().get(), table, false), settings::within);
        } else if (!settings.isConcurrent() && settings.hasIce()) {
            notes.add("Give SIS2 the same LAYOUT and MASKTABLE, since its files are not here.");
        }
        if (!table.masked().isEmpty()) {
            written = written.adding(table.usualName(), table.text());
            notes.add("Put " + table.usualName() + ", which -o writes, in " + Wording.printable(settings.inputFolder())
                    + ".");
        }
        if (settings.isStatic()) {
            notes.add("With static memory, set NIPROC_ and NJPROC_ in MOM_memory.h too, and build again.");
        }
        return settings.withRanks(written, partition.ranks()).noting(notes);
    }

    /** The new values of one component. The layout of its files has to divide its own. */
    private static Map<String, String> values(MomParameters component, MaskTable table, boolean findsATable) {
        Map<String, String> values = new LinkedHashMap<>();
        values.put("LAYOUT", table.columns() + ", " + table.rows());
        values.put(
                "MASKTABLE", !table.masked().isEmpty() ? '"' + table.usualName() + '"' : findsATable ? "\"none\"" : "");
        Stream.of("NIPROC", "NJPROC", "AUTO_MASKTABLE").forEach(name -> values.put(name, ""));
        int[] files = component.pair("IO_LAYOUT");
        int[] fitting = {divisor(table.columns(), files[0]), divisor(table.rows(), files[1])};
        if (!Arrays.equals(files, fitting)) {
            values.put("IO_LAYOUT", fitting[0] + ", " + fitting[1]);
        }
        return values;
    }

    /** The largest divisor up to a bound, or the bound if that is not above 0. */
    private static int divisor(int of, int most) {
        return IntStream.rangeClosed(1, Math.min(of, most))
                .filter(part -> of % part == 0)
                .max()
                .orElse(most);
    }
}
