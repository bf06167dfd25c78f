package org.ballastsim.models.internal.nemo;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Namelist;
import org.ballastsim.formats.internal.text.NamelistGroup;
import org.ballastsim.models.internal.pack.RunFiles;
import org.ballastsim.models.internal.pack.folder.LogText;

/** What a folder says of a run of NEMO: {@code namelist_cfg} over {@code namelist_ref}, and what the run printed. */
final class NemoSettings {
    private static final List<String> GROUPS =
            List.of("namrun", "namdom", "namcfg", "namusr_def", "namsbc", "namdyn_spg", "nammpp", "nambdy");

    private final Path file;
    private final Namelist own;
    private final Optional<Namelist> reference;
    private final LogText output;

    NemoSettings(Path file, Consumer<String> warnings) {
        this.file = file;
        own = new Namelist(InputFile.of(file), GROUPS, warnings);
        reference = beside("namelist_ref").map(path -> new Namelist(InputFile.of(path), GROUPS, warning -> {}));
        output = LogText.of(beside("ocean.output"));
    }

    NemoSettings(Path file) {
        this(file, warning -> {});
    }

    Optional<Path> beside(String name) {
        return RunFiles.beside(file, name);
    }

    Namelist namelist() {
        return own;
    }

    LogText output() {
        return output;
    }

    NamelistGroup group(String name) {
        return reference
                .map(defaults -> own.group(name).or(defaults.group(name)))
                .orElseGet(() -> own.group(name));
    }

    /** One of {@link NemoRules#VERSIONS}. The keys of the time step were renamed after 4.0. */
    String version() {
        if (output.has("\\bversion 5\\.|see layout\\.nc")
                || group("nammpp").find("ln_mppdelay").isPresent()
                || LogText.of(beside("timing.output")).has("Timing : AVG")) {
            return "5.0";
        }
        return group("namdom").find("rn_rdt").isPresent()
                        || group("namdyn_spg").find("nn_baro").isPresent()
                ? "4.0"
                : "4.2";
    }

    /** NEMO's {@code nn_hls}, as it takes effect. */
    int halo() {
        int usual = version().equals("5.0") ? 2 : 1;
        return Math.max(usual, group("nammpp").count("nn_hls").orElse(usual));
    }

    int steps() {
        NamelistGroup run = group("namrun");
        return Math.max(
                1, run.require("nn_itend", own.file()) - run.count("nn_it000").orElse(1) + 1);
    }

    /** The seconds of a step, if they are given. */
    OptionalDouble step() {
        return Stream.of("rn_dt", "rn_rdt")
                .mapToDouble(key -> group("namdom").number(key, 0))
                .filter(seconds -> seconds > 0)
                .findFirst();
    }

    /** Whether the grid comes from a file. Only then does NEMO drop land. */
    boolean readsDomain() {
        return group("namcfg").isOn("ln_read_cfg", ownSize().isEmpty());
    }

    Optional<Path> domainFile() {
        String name = group("namcfg").text("cn_domcfg", "domain_cfg");
        return beside(name.endsWith(".nc") ? name : name + ".nc").filter(any -> readsDomain());
    }

    /** The grid of the configurations GYRE and BENCH, which the namelist gives. */
    Optional<List<Integer>> ownSize() {
        NamelistGroup own = group("namusr_def");
        return own.count("nn_gyre").stream()
                .map(n -> Math.min(n, 1_000_000))
                .mapToObj(n -> List.of(30 * n + 2, 20 * n + 2))
                .findFirst()
                .or(() -> own.count("nn_isize").stream()
                        .boxed()
                        .flatMap(nx -> own.count("nn_jsize").stream().mapToObj(ny -> List.of(nx, ny)))
                        .findFirst());
    }

    /** The columns and the rows, if both are set. Otherwise NEMO chooses both. */
    Optional<List<Integer>> layout() {
        NamelistGroup mpp = group("nammpp");
        return mpp.count("jpni").stream()
                .boxed()
                .flatMap(columns -> mpp.count("jpnj").stream().mapToObj(rows -> List.of(columns, rows)))
                .findFirst();
    }

    OptionalInt levels() {
        return IntStream.concat(
                        Stream.of("jpkglo", "nn_ksize").flatMapToInt(key -> group("namusr_def").count(key).stream()),
                        output.count("\\bjpk(?:glo)? [=:] #").stream())
                .findFirst();
    }

    /** The barotropic steps in a step, unless NEMO works them out and has not said. */
    OptionalInt barotropicSteps() {
        NamelistGroup surface = group("namdyn_spg");
        return Stream.of(
                        output.count("in iterations nn_(?:e|baro) = #"),
                        output.count("^ nn_(?:e|baro) = #"),
                        surface.count("nn_e"),
                        surface.count("nn_baro"))
                .flatMapToInt(OptionalInt::stream)
                .findFirst();
    }
}
