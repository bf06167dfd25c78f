package org.ballastsim.models.internal.cice;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.cice.log.CiceLog;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.NewSettings;
import org.ballastsim.models.internal.pack.RunFolder;
import org.ballastsim.models.internal.pack.RunFolderFormat;
import org.ballastsim.models.internal.pack.ScenarioDraft;
import org.ballastsim.partitioners.PartitionRequest;
import org.ballastsim.partitioners.internal.tiling.GridShapes;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;

/** The folders of stand-alone CICE: an {@code ice_in}, and after a run its log. */
final class CiceRunFolders implements RunFolderFormat {
    /** The keys of the decomposition and of the run's length, and those that only name or place its files. */
    private static final Pattern NO_PHYSICS = Pattern.compile("""
            (?x) nprocs | block_size_[xy] | max_blocks | processor_shape | distribution_\\w+ | maskhalo_\\w+
            | debug_blocks | npt(_unit)? | istep0 | \\w+_(dir|file) | runid | runtype | ice_ic | version_name
            | use_restart_time | restart(_(age|fy|lvl|pond\\w*|snow|iso|aero|fsd|bgc|hbrine))? | diag_type | timer_stats
            """);

    private static CiceSettings quietly(Path settings) {
        return CiceSettings.read(settings, warning -> {});
    }

    @Override
    public String title() {
        return "CICE";
    }

    @Override
    public String settingsName() {
        return "ice_in";
    }

    @Override
    public int steps(Path settings, Optional<Profile> timers) {
        return quietly(settings).steps();
    }

    @Override
    public OptionalInt ranks(Path settings) {
        return quietly(settings).domain().count("nprocs");
    }

    /** What follows from the keys is listed too, since a key that one namelist lacks may differ from its default. */
    @Override
    public Map<String, String> physics(Path file) {
        CiceSettings settings = quietly(file);
        Map<String, String> physics = settings.namelist().assignmentsBut(NO_PHYSICS);
        settings.phases((name, value) -> physics.put("in effect, " + name, value.toString()));
        physics.put(
                "in effect, having ice at the start",
                "" + !settings.namelist().group("setup_nml").text("ice_ic", "").equals("none"));
        return physics;
    }

    @Override
    public boolean isLog(Path file) {
        return String.valueOf(file.getFileName()).matches("ice_diag\\.d|(cice\\.runlog|ice\\.log).*")
                || (!InputFile.of(file).isBinary() && CiceLog.of(file).hasBegun());
    }

    /** Bound is the last timer that the scenario needs. */
    @Override
    public boolean isWhole(Profile timers) {
        boolean hasMeans = timers.regions().stream().anyMatch(timer -> !Double.isNaN(timer.mean()));
        return timers.find("Bound")
                .filter(bound -> !hasMeans || !Double.isNaN(bound.mean()))
                .isPresent();
    }

    @Override
    public Optional<String> mismatch(Path settings, Path log) {
        return CiceLog.of(log).mismatch(quietly(settings).namelist().assignments());
    }

    @Override
    public List<String> fieldNames() {
        return List.of("ice", "wght");
    }

    /** Any folder's mask will do for all, if those that have one agree. */
    @Override
    public ScenarioDraft scenario(List<RunFolder> runs, InitOptions options) {
        Map<RunFolder, Path> masks = new LinkedHashMap<>();
        runs.stream()
                .filter(any -> options.mask().isEmpty())
                .forEach(run -> new CiceGridFiles(quietly(run.settings()), options)
                        .ownMask()
                        .ifPresent(mask -> masks.put(run, mask)));
        RunFolder source = masks.keySet().stream().findFirst().orElse(runs.get(0));
        for (RunFolder run : masks.isEmpty() ? List.<RunFolder>of() : runs) {
            Path mask = masks.get(run);
            if (mask == null) {
                options.warnings()
                        .accept(run.settings() + ": its kmt_file is not here, so the land mask of " + source.folder()
                                + " is taken");
            } else if (!InputFile.of(mask)
                    .read(one -> InputFile.of(Objects.requireNonNull(masks.get(source)))
                            .read(other -> IOUtils.contentEquals(one, other)))) {
                throw InputFile.of(run.folder())
                        .error("its land mask is not that of " + source.folder()
                                + ", so the two cannot be fitted together");
            }
        }
        if (options.fields().containsKey("wght")
                && runs.stream().noneMatch(run -> quietly(run.settings()).weighsByFile())) {
            options.warnings().accept("--field wght has no effect, since no namelist has distribution_wght = 'file'");
        }
        Optional<InitOptions.Log> log =
                runs.stream().flatMap(run -> run.log().stream()).findFirst();
        return new CiceImporter().scenario(source.settings(), runs, options.withLog(log));
    }

    /** Beside the blocks that a search tries, there are those that give each rank just one, two or four. */
    @Override
    public Map<String, List<?>> choices(Partition partition, PartitionRequest today, int ranks) {
        var grid = (Grid) today.domain().topology();
        Stream<List<Integer>> few = Stream.of(ranks, 2 * ranks, 4 * ranks)
                .flatMap(blocks ->
                        GridShapes.layouts(grid, blocks - 1, blocks, blocks, (columns, rows) -> columns * rows)
                                .stream())
                .map(layout -> List.of((grid.size(0) - 1) / layout.get(0) + 1, (grid.size(1) - 1) / layout.get(1) + 1));
        Map<String, List<?>> choices = new LinkedHashMap<>();
        choices.put("distribution_type", List.of());
        choices.put(
                "block",
                Stream.concat(GridShapes.blocks(grid, ranks).stream(), few)
                        .distinct()
                        .toList());
        choices.put("processor_shape", List.of());
        String weights = today.options().getOr("distribution_wght", "latitude").text();
        // Whoever keeps all the blocks has a reason to.
        if (weights.equals("block") || weights.equals("file")) {
            choices.put("distribution_wght", List.of(weights, "latitude"));
        }
        return choices;
    }

    @Override
    public NewSettings settings(RunFolder today, RunFolder origin, Partition partition, PartitionRequest request) {
        CiceSettings own = quietly(today.settings());
        CiceSettings other = quietly(origin.settings());
        Map<String, String> values = DomainNamelist.values(partition, request);
        other.masks().forEach((key, on) -> {
            if (!on.equals(own.masks().get(key))) {
                values.put(key, on ? ".true." : ".false.");
            }
        });
        if (other.weighsByFile() && !origin.equals(today)) {
            // That folder's name for the file need not hold in today's.
            Path weights = origin.settings()
                    .toAbsolutePath()
                    .resolveSibling(
                            other.domain().text("distribution_wght_file", "").replace("\0", ""));
            values.put(
                    "distribution_wght_file",
                    "'" + weights.normalize().toString().replace("'", "''") + "'");
        }
        // With -1, CICE takes as many ranks as it is started on.
        values.computeIfPresent("nprocs", (key, ranks) -> own.domain().number(key, 1) < 0 ? null : ranks);
        return NewSettings.NONE
                .replacing(today.settings(), own.namelist().with("domain_nml", values))
                .noting(notes(partition, request));
    }

    @Override
    public NewSettings kept(RunFolder today, Partition partition, PartitionRequest request) {
        return NewSettings.NONE.copying(today.settings()).noting(notes(partition, request));
    }

    private static List<String> notes(Partition partition, PartitionRequest request) {
        return DomainNamelist.build(partition, request).stream().toList();
    }
}
