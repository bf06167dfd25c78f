package org.ballastsim.models.internal.wrf;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Namelist;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.Keys;
import org.ballastsim.models.internal.pack.NewSettings;
import org.ballastsim.models.internal.pack.RunFiles;
import org.ballastsim.models.internal.pack.RunFolder;
import org.ballastsim.models.internal.pack.RunFolderFormat;
import org.ballastsim.models.internal.pack.ScenarioDraft;
import org.ballastsim.models.internal.pack.folder.FolderScenario;
import org.ballastsim.models.internal.pack.folder.LogText;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** WRF's folders: a {@code namelist.input}, and after a run the logs of its ranks. */
final class WrfRunFolders implements RunFolderFormat {
    private static final String LAYOUT = "Ntasks in X # , ntasks in Y #";
    private static final Pattern NO_PHYSICS =
            Pattern.compile("nproc_[xy]|(run|start|end)_\\w+|restart|\\w+_(in|out)name");

    @Override
    public String title() {
        return "WRF";
    }

    @Override
    public String settingsName() {
        return "namelist.input";
    }

    /** A run that was stopped early has as many steps as it logged. */
    @Override
    public int steps(Path settings, Optional<Profile> timers) {
        return timers.stream()
                .flatMapToInt(log -> log.calls(WrfTimers.domain(1)).stream())
                .findFirst()
                .orElseGet(() -> WrfNamelist.read(settings).steps());
    }

    @Override
    public OptionalInt ranks(Path settings) {
        return WrfNamelist.read(settings).ranks();
    }

    @Override
    public Map<String, String> physics(Path settings) {
        return new Namelist(InputFile.of(settings), group -> true, false, warning -> {}).assignmentsBut(NO_PHYSICS);
    }

    /** The programs that prepare a run leave logs of the same names. */
    @Override
    public boolean isLog(Path file) {
        return RunFiles.isNamed(file, "rsl\\.(out|error)\\.0+(\\.gz)?")
                && LogText.of(file).has("Timing for main|WRF V[\\d.]+ MODEL");
    }

    @Override
    public Optional<String> mismatch(Path settings, Path log) {
        var namelist = WrfNamelist.read(settings);
        LogText text = LogText.of(log);
        return text.differs("ids,ide,jds,jde 1 # 1 #", "grid", namelist.size(1))
                .or(() -> namelist.ranks().stream()
                        .mapToObj(namelist::layout)
                        .findFirst()
                        .flatMap(layout -> text.differs(LAYOUT, "layout", layout)));
    }

    @Override
    public ScenarioDraft scenario(List<RunFolder> runs, InitOptions options) {
        var scenario = new FolderScenario(this, runs, options);
        var namelist = WrfNamelist.read(runs.get(0).settings(), options.warnings());
        scenario.grid(namelist.size(1).get(0), namelist.size(1).get(1), namelist.boundary("x"), namelist.boundary("y"));
        List<List<Integer>> nests =
                namelist.domains().skip(1).mapToObj(namelist::size).toList();
        for (RunFolder run : runs) {
            LogText log = LogText.of(run);
            int ranks = scenario.ranks(run);
            Setting keys = Keys.with(
                    Keys.partitioner("wrf", run.settings()),
                    "layout",
                    log.numbers(LAYOUT)
                            .orElseGet(() -> WrfNamelist.read(run.settings()).layout(ranks)));
            keys = keys.with("version", LogText.of(scenario.timed()).has("WRF V3") ? "3" : "4");
            scenario.variant(run, ranks, nests.isEmpty() ? keys : Keys.with(keys, "nests", nests));
        }
        new WrfScript(namelist, scenario).set();
        return scenario.finish();
    }

    @Override
    public NewSettings settings(RunFolder today, RunFolder origin, Partition partition, PartitionRequest request) {
        var namelist = WrfNamelist.read(today.settings());
        Tiling tiling = new WrfPartitioner().own(partition, request, "WRF's namelist");
        var values = new TreeMap<>(Map.of("nproc_x", "" + tiling.columns(), "nproc_y", "" + tiling.rows()));
        String writers = namelist.writers() == 0 ? "" : ", of which " + namelist.writers() + " only write files";
        return NewSettings.NONE
                .replacing(today.settings(), namelist.namelist().with("domains", values))
                .noting(List.of(
                        "Run it on " + Wording.count(tiling.count() + namelist.writers(), "rank") + writers + "."));
    }
}
