package org.ballastsim.models.internal.mitgcm;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.field.BoxField;
import org.ballastsim.formats.internal.field.MaskFile;
import org.ballastsim.formats.internal.field.Water;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.Keys;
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

/** MITgcm's folders: {@code data} and its fellows, and after a run {@code STDOUT.0000}. */
final class MitgcmRunFolders implements RunFolderFormat {
    private static final Pattern NO_PHYSICS =
            Pattern.compile("niter0|ntimesteps|nenditer|(start|end)time|pickupsuff|the_run_name");
    private static final int LIKELY_ITERATIONS = 100;

    @Override
    public String title() {
        return "MITgcm";
    }

    @Override
    public String settingsName() {
        return "data";
    }

    @Override
    public List<Path> settingsIn(Path folder) {
        return RunFolderFormat.super.settingsIn(folder).stream()
                .filter(file -> LogText.of(file).has("(?i)^ &PARM01"))
                .toList();
    }

    @Override
    public Optional<Path> settingsOf(Path file) {
        return settingsIn(file.resolveSibling("")).stream()
                .filter(any -> RunFiles.isNamed(file, "data(\\.exch2)?|SIZE\\.h"))
                .findFirst();
    }

    @Override
    public int steps(Path settings, Optional<Profile> timers) {
        return timers.stream()
                .flatMapToInt(log -> log.calls(MitgcmTimers.STEP).stream())
                .findFirst()
                .orElseGet(() -> new MitgcmSettings(settings).steps());
    }

    @Override
    public OptionalInt ranks(Path settings) {
        return OptionalInt.of(new MitgcmSettings(settings).ranks());
    }

    @Override
    public Map<String, String> physics(Path file) {
        var settings = new MitgcmSettings(file);
        Map<String, String> physics = settings.data().assignmentsBut(NO_PHYSICS);
        physics.put("the grid", settings.facets() + " x " + settings.size("Nr"));
        physics.put("the halo", settings.pair("OLx", "OLy").toString());
        return physics;
    }

    @Override
    public boolean isLog(Path file) {
        return RunFiles.isNamed(file, "STDOUT\\.0+|output\\.txt")
                && LogText.of(file).has("PID\\.TID");
    }

    @Override
    public Optional<String> mismatch(Path file, Path log) {
        var settings = new MitgcmSettings(file);
        LogText text = LogText.of(log);
        return Tiles.NAMES.stream()
                .filter(any -> RunFiles.beside(file, "SIZE.h").isPresent())
                .flatMap(name ->
                        text.differs(MitgcmSettings.inLog(name), name, List.of(settings.inHeader(name))).stream())
                .findFirst();
    }

    @Override
    public ScenarioDraft scenario(List<RunFolder> runs, InitOptions options) {
        var scenario = new FolderScenario(this, runs, options);
        var settings = new MitgcmSettings(runs.get(0).settings());
        Land land = Optional.of(settings)
                .filter(MitgcmSettings::usesExch2)
                .flatMap(any -> bathymetry(settings, runs.get(0), options))
                .map(scenario::usesMask)
                .orElseGet(() -> landOfBlankTiles(runs, scenario));
        scenario.land(land);
        scenario.grid(land.grid());
        for (RunFolder run : runs) {
            var own = new MitgcmSettings(run.settings());
            Map<String, Object> keys = scenario.variant(run, own.ranks(), partitioner(own, run.settings()));
            if (own.threads("x") * own.threads("y") > 1) {
                keys.put("threads", own.threads("x") * own.threads("y"));
            }
        }
        setStep(scenario, settings);
        return scenario.finish();
    }

    private static Setting partitioner(MitgcmSettings settings, Path place) {
        Setting keys = Keys.with(Keys.partitioner("mitgcm", place), "layout", settings.pair("nPx", "nPy"));
        keys = Keys.with(keys, "tile", settings.pair("sNx", "sNy"))
                .with("halo", "" + Collections.max(settings.pair("OLx", "OLy")));
        if (!settings.usesExch2()) {
            return keys;
        }
        List<List<String>> links = settings.links().stream()
                .map(edges ->
                        edges.stream().map(link -> Wording.exact(link / 10.0)).toList())
                .toList();
        keys = Keys.with(keys.with("nSy", "" + settings.size("nSy")), "facets", settings.facets());
        return Keys.with(Keys.with(keys, "links", links), "blank", settings.blank());
    }

    /** The file has the facets side by side, or with W2_mapIO one after another. */
    private static Optional<Land> bathymetry(MitgcmSettings settings, RunFolder today, InitOptions options) {
        List<List<Integer>> facets = settings.facets();
        int width = facets.stream().mapToInt(size -> size.get(0)).min().orElseThrow();
        long cells = Facets.cells(facets);
        List<Integer> size = settings.option("w2_mapio", -1) < 0
                ? Facets.sideBySide(facets)
                : cells % width == 0 ? List.of(width, (int) (cells / width)) : List.of((int) cells, 1);
        String type = settings.data().group("parm01").number("readbinaryprec", 32) == 64 ? "float64be" : "float32be";
        var usual = new MaskFile.Options(
                Optional.empty(),
                Optional.of(size),
                Optional.of(type),
                Optional.of(Water.where("!= 0", "MITgcm's depths are 0 on land")));
        return Land.ofFile(
                RunFiles.beside(
                        today.settings(), settings.data().group("parm05").text("bathyfile", "")),
                usual,
                Map.of(),
                options);
    }

    /** The facets are laid side by side, and what is above the lower ones is land too. */
    private static Land landOfBlankTiles(List<RunFolder> runs, FolderScenario scenario) {
        var today = new MitgcmSettings(runs.get(0).settings());
        InputFile file = today.exch2().orElse(today.data()).file();
        Grid grid = MaskFile.grid(Facets.sideBySide(today.facets()), file);
        var facets = new Facets(today.facets(), today.links(), grid, Keys.of(file.line(0), ""));
        List<BoxField.Box> boxes = new ArrayList<>();
        IntStream.range(0, facets.count())
                .filter(facet -> facets.size(facet, 1) < grid.size(1))
                .forEach(facet -> boxes.add(new BoxField.Box(
                        facets.cellAt(facet, 0, 0),
                        facets.size(facet, 1),
                        facets.size(facet, 0),
                        grid.size(1) - facets.size(facet, 1),
                        0)));
        for (RunFolder run : runs) {
            var own = new MitgcmSettings(run.settings());
            List<Integer> size = own.pair("sNx", "sNy");
            List<Facets.Tile> tiles = facets.tiles(size.get(0), size.get(1));
            own.blank().stream()
                    .filter(number -> number <= tiles.size())
                    .map(number -> tiles.get(number - 1))
                    .forEach(tile -> boxes.add(new BoxField.Box(
                            facets.cellAt(tile.facet(), tile.i(), 0), tile.j(), size.get(0), size.get(1), 0)));
        }
        if (today.usesExch2()) {
            scenario.assume((today.blank().isEmpty()
                            ? "No land is assumed"
                            : "The only land that is known is that of blankList")
                    + ", since the bathyFile is not here; --mask names it.");
        }
        return Land.ofBoxes(
                grid,
                boxes,
                "Water is all of each facet that no blankList leaves out.",
                runs.get(0).settings());
    }

    private static void setStep(FolderScenario scenario, MitgcmSettings settings) {
        OptionalDouble iterations = LogText.of(scenario.timed())
                .all("cg2d_iters(?:\\(min,last\\) = -?\\d+| =) #")
                .mapToInt(row -> Integer.parseInt(row.group(1)))
                .average();
        int most = settings.data().group("parm02").count("cg2dmaxiters").orElse(150);
        Function<String, Optional<Integer>> threads =
                axis -> Optional.of(settings.threads(axis)).filter(count -> count > 1);
        scenario.template()
                .set("levels", settings.size("Nr"))
                .set("halo", Collections.max(settings.pair("OLx", "OLy")))
                .set("threads_x", threads.apply("x"))
                .set("threads_y", threads.apply("y"))
                .set("iterations", Math.max(1, Math.round(iterations.orElse(Math.min(most, LIKELY_ITERATIONS)))))
                .set("iterations_are_known", iterations.isPresent())
                .set(
                        "ice",
                        settings.other("data.pkg", "packages").isOn("useseaice", false)
                                || scenario.timed().hasTimer("SEAICE_MODEL"))
                .set("step", Optional.of(Wording.exact(settings.step()) + "s").filter(any -> settings.step() > 0));
    }

    @Override
    public Map<String, List<?>> choices(Partition today, PartitionRequest request, int ranks) {
        List<Setting> choices = MitgcmChoices.within(ranks, Tiles.of(today), request);
        return Map.of(PARTITIONER, choices.isEmpty() ? List.of(request.options()) : choices);
    }

    @Override
    public NewSettings settings(RunFolder today, RunFolder origin, Partition partition, PartitionRequest request) {
        var settings = new MitgcmSettings(today.settings());
        Tiles tiles = Tiles.of(partition);
        NewSettings written = NewSettings.NONE.listing(tiles.sizes().entrySet().stream()
                .map(size -> size.getKey() + " = " + size.getValue())
                .toList());
        if (settings.header().isPresent()) {
            String text = InputFile.of(settings.header().get())
                    .readText(lines -> lines.lines().collect(Collectors.joining("\n", "", "\n")));
            for (Map.Entry<String, Integer> size : tiles.sizes().entrySet()) {
                text = text.replaceAll(
                        "(?im)^((?![C*!])[^!\\n]*?\\b" + size.getKey() + "\\h*=)\\h*\\d+",
                        "$1" + String.format(Locale.ROOT, "%4d", size.getValue()));
            }
            written = written.adding("SIZE.h", text);
        }
        if (settings.exch2().isPresent() || tiles.blankList().isPresent()) {
            written = written.adding("data.exch2", settings.exch2With(tiles));
        }
        Stream<String> blank = tiles.blankList().map(list -> "blankList = " + list.replaceAll("\\s|,$", "")).stream();
        List<String> gone = tiles.blankList().isEmpty() && !settings.blank().isEmpty()
                ? List.of("Take blankList out of data.exch2.")
                : List.of();
        return written.listing(blank.toList()).noting(tiles.notes()).noting(gone);
    }
}
