package org.ballastsim.models.internal.nemo;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.field.BoxField;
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
import org.ballastsim.partitioners.internal.tiling.WetCellTable;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;

/** NEMO's folders: a {@code namelist_cfg}, and after a run with {@code ln_timing} a {@code timing.output}. */
final class NemoRunFolders implements RunFolderFormat {
    private static final Pattern NO_PHYSICS =
            Pattern.compile("jpn(i|j|ij)|nn_(it000|itend|date0|time0|no|stock|rstctl)|ln_(rstart|timing)|cn_\\w+");

    /** The name of a parameter that marks a scenario whose land is a guess. */
    private static final String GUESSED = "guessed_land";

    @Override
    public String title() {
        return "NEMO";
    }

    @Override
    public String settingsName() {
        return "namelist_cfg";
    }

    @Override
    public int steps(Path settings, Optional<Profile> timers) {
        return new NemoSettings(settings).steps();
    }

    @Override
    public int timedSteps(int steps, Profile timers) {
        return timers.calls(NemoTimers.LOOP)
                .orElse(timers.find(NemoTimers.LOOP).isPresent() ? Math.max(1, steps - 2) : steps);
    }

    @Override
    public OptionalInt ranks(Path file) {
        var settings = new NemoSettings(file);
        return Stream.of(
                        settings.beside("layout.dat").map(NemoSubdomains::read).stream()
                                .mapToInt(NemoSubdomains::ranks),
                        settings.output().count("\\bjpnij = #").stream(),
                        settings.layout().stream()
                                .mapToInt(pieces -> Limits.ranks(
                                        (double) pieces.get(0) * pieces.get(1),
                                        InputFile.of(file).line(0))))
                .flatMapToInt(counts -> counts)
                .findFirst();
    }

    @Override
    public Map<String, String> physics(Path settings) {
        return new Namelist(InputFile.of(settings), group -> true, false, warning -> {}).assignmentsBut(NO_PHYSICS);
    }

    @Override
    public boolean isLog(Path file) {
        return RunFiles.isNamed(file, "timing\\.output(\\.gz)?");
    }

    @Override
    public Optional<String> mismatch(Path file, Path log) {
        var settings = new NemoSettings(file);
        return settings.layout()
                .flatMap(layout -> LogText.of(log)
                        .all("on MPI rank : #")
                        .map(row -> Long.valueOf(row.group(1)))
                        .max(Comparator.naturalOrder())
                        .filter(ranks -> ranks > (long) layout.get(0) * layout.get(1))
                        .map(ranks -> "it has " + ranks + " ranks, and they have only " + layout.get(0) + " x "
                                + layout.get(1) + " subdomains"));
    }

    @Override
    public ScenarioDraft scenario(List<RunFolder> runs, InitOptions options) {
        var scenario = new FolderScenario(this, runs, options);
        var settings = new NemoSettings(runs.get(0).settings(), options.warnings());
        NemoDomain domain = NemoDomain.of(settings, runs.get(0), scenario, options);
        scenario.grid(domain.nemo().grid());
        scenario.land(domain.land());
        scenario.template()
                .set(GUESSED, domain.landIsGuess())
                .set("weighted", false)
                .set("weight", "");
        for (RunFolder run : runs) {
            int ranks = scenario.ranks(run);
            Optional<List<Integer>> layout = domain.layout(new NemoSettings(run.settings()), ranks, run.settings());
            Setting keys = Keys.partitioner("nemo", run.settings()).with("version", settings.version());
            keys = settings.version().equals("4.0") ? keys : keys.with("nn_hls", "" + settings.halo());
            scenario.variant(run, ranks, layout.isPresent() ? Keys.with(keys, "layout", layout.get()) : keys);
            if (run.equals(scenario.timed()) && !domain.landIsGuess()) {
                weigh(scenario, domain, layout, ranks);
            }
        }
        NemoScript.set(scenario, settings);
        return scenario.finish();
    }

    /** Takes the weights from the time that each rank computed, if the log has that. */
    private static void weigh(FolderScenario scenario, NemoDomain domain, Optional<List<Integer>> layout, int ranks) {
        NemoLayout nemo = domain.nemo();
        var wetCells = new WetCellTable(domain.land().on(nemo.grid()), nemo.grid());
        RunFolder run = scenario.timed();
        run.timers()
                .flatMap(log -> log.find(Profile.COMPUTE))
                .filter(times -> times.byRank().size() == ranks && times.mean() > 0)
                .ifPresent(times -> layout.map(pieces -> nemo.tiling(pieces.get(0), pieces.get(1)))
                        .orElseGet(() -> nemo.choose(ranks, wetCells))
                        .filter(tiling -> tiling.count() >= ranks && nemo.needed(tiling, wetCells).length <= ranks)
                        .ifPresent(tiling -> {
                            int[] tiles = nemo.dealt(tiling, nemo.needed(tiling, wetCells), ranks);
                            List<BoxField.Box> weights = NemoScript.weights(times, nemo, tiling, tiles);
                            double least = weights.stream()
                                    .mapToDouble(BoxField.Box::value)
                                    .min()
                                    .orElseThrow();
                            scenario.field(
                                    "weight",
                                    BoxField.of(
                                            weights,
                                            least,
                                            InputFile.of(run.settings()).line(0)));
                            scenario.template().set("weighted", true).set("weight", " * weight");
                            scenario.assume("The work on each cell follows the time that its rank computed in "
                                    + Wording.quote(run.name()) + ".");
                        }));
    }

    @Override
    public Map<String, List<?>> choices(Partition today, PartitionRequest request, int ranks) {
        return request.scope().defines(GUESSED)
                ? NemoDomain.onlyToday(today, request, ranks)
                : RunFolderFormat.super.choices(today, request, ranks);
    }

    @Override
    public NewSettings settings(RunFolder today, RunFolder origin, Partition partition, PartitionRequest request) {
        if (request.scope().defines(GUESSED)) {
            return NewSettings.NONE.copying(origin.settings());
        }
        List<String> notes = NemoPack.write(partition, request, new PrintWriter(Writer.nullWriter()));
        var tiling = (Tiling) partition.rule();
        var values = new TreeMap<>(Map.of("jpni", "" + tiling.columns(), "jpnj", "" + tiling.rows()));
        return NewSettings.NONE
                .replacing(
                        today.settings(),
                        new NemoSettings(today.settings()).namelist().with("nammpp", values))
                .noting(notes);
    }
}
