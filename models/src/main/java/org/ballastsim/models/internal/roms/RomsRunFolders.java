package org.ballastsim.models.internal.roms;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.profile.Profile;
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
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** The folders of ROMS: an input file, and after a run what it printed. Both may have any name. */
final class RomsRunFolders implements RunFolderFormat {
    private static final Pattern NO_PHYSICS = Pattern.compile("Ntile[IJ]|NTIMES\\w*|NRREC|TITLE|\\w+NAME?");

    /** The power filter of the barotropic mode takes so many times NDTFAST steps. */
    private static final double FILTER_LENGTH = 1.4;

    @Override
    public String title() {
        return "ROMS";
    }

    @Override
    public String settingsName() {
        return "roms.in";
    }

    @Override
    public List<Path> settingsIn(Path folder) {
        return RunFiles.in(folder).stream()
                .filter(file ->
                        RunFiles.isNamed(file, ".*\\.in") && settingsOf(file).isPresent())
                .toList();
    }

    @Override
    public Optional<Path> settingsOf(Path file) {
        return Optional.of(file)
                .filter(any -> Files.isReadable(file) && LogText.of(file).has("^ NtileI ="));
    }

    @Override
    public int steps(Path settings, Optional<Profile> timers) {
        return new RomsInput(settings).require("NTIMES", 0);
    }

    @Override
    public OptionalInt ranks(Path settings) {
        return OptionalInt.of(new RomsInput(settings).ranks());
    }

    @Override
    public Map<String, String> physics(Path settings) {
        Map<String, String> physics = new RomsInput(settings).assignments();
        physics.keySet().removeIf(NO_PHYSICS.asMatchPredicate());
        return physics;
    }

    @Override
    public boolean isLog(Path file) {
        return LogText.of(file).has("Model Input Parameters: ROMS");
    }

    @Override
    public Optional<String> fault(Path log) {
        LogText text = LogText.of(log);
        return text.has("Blowing-up|Abnormal termination")
                ? Optional.of("this run failed before its last step")
                : Optional.of("this run had threads in place of MPI ranks, which is not modelled")
                        .filter(any -> text.has("Parallel Threads:"));
    }

    @Override
    public Optional<String> mismatch(Path settings, Path log) {
        var input = new RomsInput(settings);
        LogText text = LogText.of(log);
        return text.differs("Resolution, Grid 0*1: #x#x", "grid", input.size(0))
                .or(() -> text.differs("Tiling: #x#", "layout", input.layout()))
                .or(() -> text.differs("# ntimes Number", "NTIMES", List.of(input.require("NTIMES", 0))));
    }

    @Override
    public ScenarioDraft scenario(List<RunFolder> runs, InitOptions options) {
        var scenario = new FolderScenario(this, runs, options);
        var input = new RomsInput(runs.get(0).settings());
        LogText log = LogText.of(scenario.timed());
        List<String> edges = input.words("LBC(isFsur)");
        IntFunction<String> boundary =
                side -> edges.size() > side && edges.get(side).equalsIgnoreCase("Per") ? "cyclic" : "closed";
        scenario.grid(input.require("Lm", 0), input.require("Mm", 0), boundary.apply(0), boundary.apply(1));
        boolean isWide = input.grids() > 1
                || log.has("^ (UV_VIS4|TS_MPDATA|TS_HSIMT)\\b")
                || input.words("Hadvection").stream().anyMatch(scheme -> scheme.matches("(?i)MP(DATA)?|HS(IMT)?"));
        int halo = RomsRules.USUAL_HALO + (isWide ? 1 : 0);
        List<List<Integer>> nests =
                IntStream.range(1, input.grids()).mapToObj(input::size).toList();
        for (RunFolder run : runs) {
            Setting keys = Keys.with(
                            Keys.partitioner("roms", run.settings()), "layout", new RomsInput(run.settings()).layout())
                    .with("halo", "" + halo);
            scenario.variant(
                    run,
                    new RomsInput(run.settings()).ranks(),
                    nests.isEmpty() ? keys : Keys.with(keys, "nests", nests));
        }
        if (!nests.isEmpty()) {
            scenario.assume("The nested grids are taken to have the layout and the shape of the first,"
                    + " and to add to its work.");
        }
        scenario.template().set("halo", halo);
        setStep(scenario.template(), input, log);
        return scenario.finish();
    }

    /** The tracers of biology are in another file, so the log counts them best. */
    private static void setStep(ScenarioTemplate template, RomsInput input, LogText log) {
        NamelistGroup first = input.grid(0);
        double step = first.number("DT", 0);
        int listed = Stream.of("NAT", "NPT", "NCS", "NNS")
                .mapToInt(key -> first.count(key).orElse(0))
                .sum();
        int tracers = log.all("tracer #:")
                .mapToInt(match -> Integer.parseInt(match.group(1)))
                .max()
                .orElse(Math.max(1, listed));
        ToDoubleFunction<Integer> pace =
                grid -> (double) input.require("Lm", grid) * input.require("Mm", grid) * input.require("NTIMES", grid);
        template.set("levels", input.require("N", 0))
                .set("tracers", tracers)
                .set("fast_steps", log.count("\\bnfast = #").orElse((int)
                        Math.round(FILTER_LENGTH * first.count("NDTFAST").orElse(1))))
                .set(
                        "grids",
                        Wording.exact(Math.rint(100
                                        * IntStream.range(0, input.grids())
                                                .boxed()
                                                .mapToDouble(pace)
                                                .sum()
                                        / pace.applyAsDouble(0))
                                / 100))
                .set("ninfo", first.count("NINFO").orElse(1))
                .set("biology", log.has("Biological module"))
                .set("step", Optional.of(Wording.exact(step) + "s").filter(any -> step > 0));
    }

    @Override
    public NewSettings settings(RunFolder today, RunFolder origin, Partition partition, PartitionRequest request) {
        Tiling tiling = new RomsPartitioner().own(partition, request, "the input file of ROMS");
        return NewSettings.NONE
                .replacing(today.settings(), new RomsInput(today.settings()).with(tiling))
                .noting(List.of("Run it on " + Wording.count(tiling.count(), "rank") + "."));
    }
}
