package org.ballastsim.models.internal.mpas;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.netcdf.NetCdf;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Namelist;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.Keys;
import org.ballastsim.models.internal.pack.NewSettings;
import org.ballastsim.models.internal.pack.RunFiles;
import org.ballastsim.models.internal.pack.RunFolder;
import org.ballastsim.models.internal.pack.RunFolderFormat;
import org.ballastsim.models.internal.pack.ScenarioDraft;
import org.ballastsim.models.internal.pack.ScenarioTemplate;
import org.ballastsim.models.internal.pack.folder.FolderScenario;
import org.ballastsim.models.internal.pack.folder.LogText;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.process.Executables;

/**
 * The folders of MPAS-Ocean and MPAS-Seaice: a namelist, a mesh, a partition file, and after a run the first rank's
 * log.
 */
final class MpasRunFolders implements RunFolderFormat {
    private static final Pattern NO_PHYSICS = Pattern.compile(
            "config_(\\w+_decomp\\w*|number_of_blocks|run_duration|(start|stop)_time|do_restart|pio_\\w+)");
    private static final String PREFIX = "ballast.part.";
    private static final int LIKELY_LEVELS = 60;
    private static final int LIKELY_STEPS = 48;

    @Override
    public String title() {
        return "MPAS";
    }

    @Override
    public String settingsName() {
        return "namelist.ocean";
    }

    @Override
    public List<Path> settingsIn(Path folder) {
        List<Path> files = RunFiles.in(folder);
        return Stream.of(MpasSettings.NAMELIST, MpasSettings.LOG)
                .map(name -> files.stream()
                        .filter(file -> RunFiles.isNamed(file, name))
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    @Override
    public int steps(Path settings, Optional<Profile> timers) {
        return IntStream.concat(
                        timers.stream().flatMapToInt(log -> log.calls(MpasTimers.LOOP).stream()),
                        new MpasSettings(settings).steps().stream())
                .findFirst()
                .orElse(LIKELY_STEPS);
    }

    @Override
    public OptionalInt ranks(Path file) {
        var settings = new MpasSettings(file);
        return settings.blocks().isPresent() ? OptionalInt.empty() : settings.onlyPartition();
    }

    @Override
    public Map<String, String> physics(Path settings) {
        return new MpasSettings(settings).namelist().isEmpty()
                ? Map.of()
                : new Namelist(InputFile.of(settings), group -> true, false, warning -> {}).assignmentsBut(NO_PHYSICS);
    }

    @Override
    public boolean isLog(Path file) {
        return RunFiles.isNamed(file, MpasSettings.LOG);
    }

    @Override
    public boolean isWhole(Profile timers) {
        return timers.calls(MpasTimers.LOOP).isPresent();
    }

    @Override
    public Optional<String> mismatch(Path settings, Path log) {
        return Optional.of("it is that of another core of MPAS")
                .filter(any -> new MpasSettings(settings).isIce() != RunFiles.isNamed(log, ".*seaice.*"));
    }

    @Override
    public List<String> fieldNames() {
        return List.of("ice");
    }

    @Override
    public ScenarioDraft scenario(List<RunFolder> runs, InitOptions options) {
        var scenario = new FolderScenario(this, runs, options);
        var settings = new MpasSettings(runs.get(0).settings());
        LogText log = LogText.of(scenario.timed());
        Optional<Path> mesh = options.grid().or(() -> settings.mesh(log));
        scenario.uses("--grid");
        Set<String> variables = mesh.map(InputFile::of)
                .filter(NetCdf::isOne)
                .map(file ->
                        NetCdf.read(file, open -> Set.copyOf(open.variables().keySet())))
                .orElse(Set.of());
        mesh.ifPresentOrElse(
                file -> scenario.template()
                        .set(variables.isEmpty() ? "graph" : "mesh", InputFile.relative(file, options.folder())),
                () -> setStandIn(scenario, log, runs.get(0)));
        if (settings.isIce()) {
            setIce(scenario, variables.contains("latCell"), options);
        } else {
            scenario.field(
                    "levels",
                    variables.contains("maxLevelCell")
                            ? options.naming(mesh.orElseThrow(), Map.of("variable", "maxLevelCell"))
                            : log.count("nVertLevels = #").orElse(LIKELY_LEVELS));
            options.fields()
                    .keySet()
                    .forEach(name -> options.warnings().accept("--field " + name + " has no effect in MPAS-Ocean"));
        }
        for (RunFolder run : runs) {
            int ranks = scenario.ranks(run);
            Optional<Path> file =
                    new MpasSettings(run.settings()).partition(ranks).filter(any -> mesh.isPresent());
            Setting keys = Keys.partitioner("mpas", run.settings());
            scenario.variant(
                    run,
                    ranks,
                    file.map(path -> keys.with("file", InputFile.relative(path, options.folder())))
                            .orElseGet(() -> cut(keys, mesh.isPresent()).with("weight", "1")));
            if (file.isEmpty() && mesh.isPresent()) {
                scenario.assume("The partition file of " + Wording.quote(run.name())
                        + " is not here, so one of equal cells stands for it.");
            }
        }
        setStep(scenario.template(), settings, log);
        return scenario.finish();
    }

    private static Setting cut(Setting keys, boolean isMesh) {
        return keys.with("method", isMesh && Executables.find("gpmetis").isPresent() ? "metis" : "bisection");
    }

    private static void setStandIn(FolderScenario scenario, LogText log, RunFolder today) {
        String remedy = "--mesh names the mesh or its graph.info";
        int cells = log.count("\\bnCells = #")
                .orElseThrow(
                        () -> InputFile.of(today.folder()).error("nothing here says how large the mesh is; " + remedy));
        int columns = (int) Math.ceil(Math.sqrt(cells));
        scenario.grid(columns, Math.max(1, Math.round((float) cells / columns)), "cyclic", "closed");
        scenario.assume("The mesh is not here, so a square of about " + Wording.count(cells, "cell")
                + " stands for it, and no partition can be written; " + remedy + ".");
    }

    private static void setIce(FolderScenario scenario, boolean hasLatitudes, InitOptions options) {
        Optional<Setting> given = options.field("ice", "iceAreaCell");
        given.ifPresent(area -> scenario.field("ice_area", area));
        scenario.field("ice", given.isPresent() ? "ice_area > 0.001" : hasLatitudes ? "abs(latitude) > 60" : "1");
        if (given.isEmpty()) {
            scenario.assume("Ice is assumed " + (hasLatitudes ? "beyond 60 degrees of latitude" : "everywhere")
                    + "; --field ice=FILE:iceAreaCell gives the real cover.");
        }
    }

    private static void setStep(ScenarioTemplate template, MpasSettings settings, LogText log) {
        NamelistGroup split = settings.group("split_explicit_ts");
        OptionalInt worked = settings.seconds("split_explicit_ts", "config_btr_dt").stream()
                .flatMap(fast -> settings.step().stream().map(step -> step / fast))
                .mapToInt(steps -> (int) Math.ceil(steps))
                .findFirst();
        template.set("ocean", !settings.isIce())
                .set("halo", settings.halo())
                .set("iterations", split.count("config_n_ts_iter").orElse(2))
                .set(
                        "subcycles",
                        settings.isIce()
                                ? (long) settings.group("velocity_solver")
                                                .count("config_elastic_subcycle_number")
                                                .orElse(120)
                                        * settings.group("velocity_solver")
                                                .count("config_dynamics_subcycle_number")
                                                .orElse(1)
                                : (long) log.count("# barotropic subcycles").orElse(worked.orElse(30))
                                        * split.count("config_btr_subcycle_loop_factor")
                                                .orElse(2))
                .set(
                        "step",
                        settings.step().stream()
                                .mapToObj(seconds -> Wording.exact(seconds) + "s")
                                .findFirst());
    }

    /**
     * The weights that are tried are the cells, their cost, and both at once; and for the ice a cut of each climate by
     * itself.
     */
    @Override
    public Map<String, List<?>> choices(Partition today, PartitionRequest request, int ranks) {
        boolean isMesh = !(request.domain().topology() instanceof Grid);
        Setting keys = cut(request.options().without("file", "weight"), isMesh);
        String work = request.scope().defines("ice") ? "ice" : "levels";
        List<Setting> all = new ArrayList<>(List.of(keys.with("weight", "1")));
        if (isMesh) {
            all.addAll(List.of(keys, Keys.with(keys, "weight", List.of(work, "1"))));
        }
        if (isMesh && work.equals("ice")) {
            all.add(keys.with("polar", "ice"));
        }
        return Map.of(PARTITIONER, all);
    }

    @Override
    public NewSettings settings(RunFolder today, RunFolder origin, Partition partition, PartitionRequest request) {
        var settings = new MpasSettings(today.settings());
        List<String> notes = new ArrayList<>(List.of("Run it on " + Wording.count(partition.ranks(), "rank") + "."));
        if (request.domain().topology() instanceof Grid) {
            notes.add("Make its partition with: gpmetis graph.info " + partition.ranks());
            return kept(today, partition, request).noting(notes);
        }
        int blocks = partition.patchCells().count();
        Map<String, String> values = new TreeMap<>(Map.of("config_block_decomp_file_prefix", "'" + PREFIX + "'"));
        if (blocks != partition.ranks() || settings.blocks().isPresent()) {
            values.put("config_number_of_blocks", blocks == partition.ranks() ? "0" : "" + blocks);
        }
        if (settings.group("decomposition").isOn("config_explicit_proc_decomp", false)) {
            values.put("config_explicit_proc_decomp", ".false.");
        }
        notes.add("It reads " + PREFIX + blocks + ", which -o writes.");
        return settings.namelist()
                .map(namelist -> NewSettings.NONE.replacing(today.settings(), namelist.with("decomposition", values)))
                .orElseGet(() -> NewSettings.NONE.listing(values.entrySet().stream()
                        .map(value -> value.getKey() + " = " + value.getValue())
                        .toList()))
                .adding(
                        PREFIX + blocks,
                        IntStream.range(0, partition.cells())
                                .mapToObj(cell -> partition.patchOf(cell) + "\n")
                                .collect(Collectors.joining()))
                .noting(notes);
    }

    @Override
    public NewSettings kept(RunFolder today, Partition partition, PartitionRequest request) {
        return new MpasSettings(today.settings()).namelist().isPresent()
                ? NewSettings.NONE.copying(today.settings())
                : NewSettings.NONE;
    }
}
