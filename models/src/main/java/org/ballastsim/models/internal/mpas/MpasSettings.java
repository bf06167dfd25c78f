package org.ballastsim.models.internal.mpas;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Namelist;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.models.internal.pack.RunFiles;
import org.ballastsim.models.internal.pack.folder.LogText;

/** What a folder says of a run of MPAS. With no namelist, the defaults hold, and a log stands for the settings. */
final class MpasSettings {
    static final String NAMELIST = "namelist\\.(ocean|seaice)|mpas(o|si)_in";
    static final String LOG = "log\\.(ocean|seaice)\\.0+\\.out(\\.gz)?";

    private static final List<String> GROUPS = List.of(
            "decomposition",
            "time_management",
            "time_integration",
            "split_explicit_ts",
            "split_timestep_share",
            "seaice_model",
            "velocity_solver");
    private static final Pattern DURATION = Pattern.compile(
            "(?:(?:(\\d{1,6})-)?(?:(\\d{1,6})-)?(\\d{1,6})_)?(?:(?:(\\d{1,6}):)?(\\d{1,6}):)?(\\d{1,9}(?:\\.\\d*)?)");

    private final Path file;
    private final Optional<Namelist> namelist;

    MpasSettings(Path file) {
        this.file = file;
        namelist = Optional.of(file)
                .filter(path -> RunFiles.isNamed(path, NAMELIST))
                .map(path -> new Namelist(InputFile.of(path), GROUPS, warning -> {}));
    }

    Optional<Namelist> namelist() {
        return namelist;
    }

    boolean isIce() {
        return RunFiles.isNamed(file, ".*(seaice|mpassi).*");
    }

    String core() {
        return isIce() ? "seaice" : "ocean";
    }

    NamelistGroup group(String name) {
        return namelist.map(groups -> groups.group(name)).orElse(new NamelistGroup(key -> Optional.empty()));
    }

    /** The seconds of a time such as 0010_00:00:00, with years and months of their mean lengths. */
    OptionalDouble seconds(String group, String key) {
        return group(group).find(key).filter(value -> !value.text().equals("none")).stream()
                .mapToDouble(value -> {
                    Matcher parts = DURATION.matcher(value.text());
                    if (!parts.matches()) {
                        throw value.error("expected a time such as '0010_00:00:00'");
                    }
                    double[] units = {
                        parts.group(2) == null ? 365 * 7200 : 365 * 86_400, 365 * 7200, 86_400, 3600, 60, 1
                    };
                    return IntStream.range(0, units.length)
                            .filter(n -> parts.group(n + 1) != null)
                            .mapToDouble(n -> units[n] * Double.parseDouble(parts.group(n + 1)))
                            .sum();
                })
                .filter(seconds -> seconds > 0)
                .findFirst();
    }

    OptionalDouble step() {
        return seconds(isIce() ? "seaice_model" : "time_integration", "config_dt");
    }

    OptionalInt steps() {
        return seconds(isIce() ? "seaice_model" : "time_management", "config_run_duration").stream()
                .flatMap(run -> step().stream().map(step -> run / step))
                .mapToInt(steps -> (int) Math.ceil(steps))
                .findFirst();
    }

    int halo() {
        return Stream.of("decomposition", "seaice_model")
                .filter(group -> isIce() == group.equals("seaice_model"))
                .flatMapToInt(group -> group(group).count("config_num_halos").stream())
                .findFirst()
                .orElse(isIce() ? 2 : 3);
    }

    String prefix() {
        return group("decomposition").text("config_block_decomp_file_prefix", "graph.info.part.");
    }

    OptionalInt blocks() {
        return group("decomposition").count("config_number_of_blocks");
    }

    Optional<Path> partition(int ranks) {
        return RunFiles.beside(file, prefix() + blocks().orElse(ranks));
    }

    /** The count of blocks of the one partition file that is here, if there is just one. */
    OptionalInt onlyPartition() {
        String name = prefix().substring(prefix().lastIndexOf('/') + 1);
        int[] counts = RunFiles.in(
                        file.resolveSibling(prefix().replace("\0", "") + "0").resolveSibling(""))
                .stream()
                .filter(path -> RunFiles.isNamed(path, Pattern.quote(name) + "[1-9]\\d{0,6}"))
                .mapToInt(path ->
                        Integer.parseInt(String.valueOf(path.getFileName()).substring(name.length())))
                .toArray();
        return Arrays.stream(counts).filter(any -> counts.length == 1).findFirst();
    }

    /** The file of the stream named mesh or input, or else the graph that the partitions were made from. */
    Optional<Path> mesh(LogText log) {
        LogText streams = LogText.of(RunFiles.beside(file, "streams." + core()));
        return Stream.of("mesh", "input")
                .flatMap(stream -> streams
                        .word("name = [\"']" + stream + "[\"'][^>]*?filename_template = [\"']([^\"']+)")
                        .or(() -> log.word("stream '" + stream + "' using file (\\S+)"))
                        .stream())
                .flatMap(name -> RunFiles.beside(file, name).stream())
                .findFirst()
                .or(() -> RunFiles.beside(file, prefix().replaceFirst("\\.?part\\.?$", "")))
                .or(() -> RunFiles.in(file.resolveSibling("")).stream()
                        .filter(path -> RunFiles.isNamed(path, ".*graph\\.info(\\.\\d+)?"))
                        .findFirst());
    }
}
