package org.ballastsim.scenarios.internal.init;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.RunFolder;
import org.ballastsim.models.internal.pack.RunFolderFormat;
import org.ballastsim.models.internal.pack.ScenarioDraft;
import org.ballastsim.models.internal.pack.TunableModel;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.scenarios.internal.document.Documents;
import org.ballastsim.scenarios.internal.document.Machines;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Source;
import org.ballastsim.simulator.internal.Wording;

/** Some runs of one model that differ only in their decomposition and their length. The first is today's. */
public record RunFolders(TunableModel format, List<RunFolder> runs) {

    /**
     * Refuses folders that cannot be fitted together, naming the folder and the cause. A file of settings stands for
     * the folder that it lies in.
     *
     * @param log the log of the first run, if it is not to be sought
     */
    public static RunFolders read(List<Path> sources, Optional<Path> log, Consumer<String> warnings) {
        RunFolderFormat format = formatOf(sources.get(0), warnings);
        List<RunFolder> runs = new ArrayList<>();
        for (Path source : sources) {
            Path settings = settings(format, source, warnings);
            if (runs.stream()
                    .anyMatch(run -> InputFile.of(run.folder())
                            .identity()
                            .equals(InputFile.of(source).identity()))) {
                throw InputFile.of(source).error("this folder is named twice");
            }
            runs.stream().findFirst().ifPresent(today -> requireSamePhysics(format, today, source, settings, warnings));
            var logs = new RunLogs(format, settings);
            Optional<Map.Entry<Path, Profile>> found = logs.firstWhole(
                    log.filter(any -> runs.isEmpty()).map(List::of).orElseGet(logs::files), warnings);
            Optional<Profile> timers = found.map(Map.Entry::getValue);
            int steps = format.steps(settings, timers);
            runs.add(new RunFolder(
                    name(source, sources),
                    source,
                    settings,
                    steps,
                    timers.map(Profile::ranks).filter(OptionalInt::isPresent).orElseGet(() -> format.ranks(settings)),
                    found.map(file -> new InitOptions.Log(
                            file.getKey(), file.getValue(), format.timedSteps(steps, file.getValue())))));
        }
        return new RunFolders(format, runs);
    }

    /** Whether this is a run folder, or settings that stand for one since their model has no other way to read them. */
    public static boolean isOne(Path source) {
        return ModelPacks.ALL.stream()
                .filter(pack -> Files.isDirectory(source) || pack.importer().isEmpty())
                .flatMap(pack -> pack.runFolders().stream())
                .anyMatch(format -> !settingsAt(format, source).isEmpty());
    }

    private static List<Path> settingsAt(RunFolderFormat format, Path source) {
        return Files.isRegularFile(source) ? format.settingsOf(source).stream().toList() : format.settingsIn(source);
    }

    private static RunFolderFormat formatOf(Path source, Consumer<String> warnings) {
        List<RunFolderFormat> all = ModelPacks.ALL.stream()
                .flatMap(pack -> pack.runFolders().stream())
                .sorted(Comparator.comparing(RunFolderFormat::title))
                .toList();
        List<RunFolderFormat> found = all.stream()
                .filter(format -> !settingsAt(format, source).isEmpty())
                .toList();
        found.stream()
                .skip(1)
                .forEach(other -> warnings.accept(
                        source + ": it is read as a run of " + found.get(0).title() + "; for " + other.title()
                                + ", name " + settingsAt(other, source).get(0)));
        return found.stream().findFirst().orElseThrow(() -> noSettings(source, all));
    }

    /** Of several settings in one folder, the first that has a log counts. */
    private static Path settings(RunFolderFormat format, Path source, Consumer<String> warnings) {
        List<Path> all = settingsAt(format, source);
        Path chosen = all.stream()
                .filter(settings -> all.size() > 1 && new RunLogs(format, settings).hasOneThatMatches())
                .findFirst()
                .or(() -> all.stream().findFirst())
                .orElseThrow(() -> noSettings(source, List.of(format)));
        if (all.size() > 1) {
            warnings.accept(chosen + ": of the folder's " + all.size()
                    + " files of settings, this one is read; for another, name it in place of the folder");
        }
        return chosen;
    }

    private static BadInputException noSettings(Path source, List<RunFolderFormat> formats) {
        String names =
                Wording.list(formats.stream().map(RunFolderFormat::settingsName).toList());
        return InputFile.of(source)
                .error(
                        Files.isDirectory(source)
                                ? "the folder has no settings of a model, such as " + names
                                : Files.exists(source)
                                        ? "this is a file, and not the settings of a model; name the folder of the run"
                                        : "there is no such folder");
    }

    /** A folder goes by its last name, unless another has the same. */
    public static String name(Path folder, List<Path> all) {
        Function<Path, String> last =
                path -> String.valueOf(path.toAbsolutePath().normalize().getFileName());
        return all.stream().map(last).filter(last.apply(folder)::equals).count() > 1
                ? folder.normalize().toString()
                : last.apply(folder);
    }

    private static void requireSamePhysics(
            RunFolderFormat format, RunFolder today, Path folder, Path settings, Consumer<String> warnings) {
        Map<String, String> usual = format.physics(today.settings());
        Map<String, String> own = format.physics(settings);
        own.forEach((key, value) -> {
            if (!value.equals(usual.getOrDefault(key, value))) {
                throw InputFile.of(folder)
                        .error("it differs from " + today.folder() + " in more than decomposition and length: " + key
                                + " is " + Wording.printable(value) + " here, and "
                                + Wording.printable(usual.getOrDefault(key, "")) + " there");
            }
        });
        Stream.concat(usual.keySet().stream(), own.keySet().stream())
                .filter(key -> usual.containsKey(key) != own.containsKey(key))
                .findFirst()
                .ifPresent(key -> warnings.accept(
                        folder + ": it and " + today.folder() + " do not set the same keys, such as " + key
                                + "; they are taken to have the same physics, which holds only if the defaults agree"));
    }

    public RunFolder today() {
        return runs.get(0);
    }

    /** A pack fits some costs of the model's own code under the machine's keys. */
    private static void warnOfReplacedKeys(ScenarioDraft draft, InitOptions options) {
        Setting machine = Documents.parse(draft.yaml(), new Source("scenario", options.folder()))
                .require("machine");
        machine.find("file").ifPresent(file -> {
            Setting given = Machines.resolve(Setting.ofMap(machine.place(), Map.of("file", file)));
            List<String> replaced = shared(machine, given).toList();
            if (!replaced.isEmpty()) {
                options.warnings()
                        .accept(file.text() + ": its " + Wording.list(replaced)
                                + " will not be used, since the model's own are fitted");
            }
        });
    }

    private static Stream<String> shared(Setting one, Setting other) {
        return one.entries().keySet().stream()
                .filter(other.entries()::containsKey)
                .flatMap(key ->
                        one.require(key).isMap() ? shared(one.require(key), other.require(key)) : Stream.of(key));
    }

    /** The scenario that has a variant for each folder. */
    public ScenarioDraft scenario(InitOptions options) {
        options.fields().keySet().stream()
                .filter(name -> !format.fieldNames().contains(name))
                .findFirst()
                .ifPresent(name -> {
                    throw new BadInputException("--field: "
                            + (format.fieldNames().isEmpty()
                                    ? "the script of " + format.title()
                                            + " uses no field; add yours to the scenario that ballast init writes"
                                    : Wording.unknown("field", name, format.fieldNames())));
                });
        ScenarioDraft draft = format.scenario(runs, options);
        warnOfReplacedKeys(draft, options);
        Stream<String> machine = Stream.of("The network is that of the preset infiniband; --machine changes that.")
                .filter(any -> options.machine().isEmpty());
        return new ScenarioDraft(
                draft.yaml(),
                draft.water(),
                Stream.concat(draft.assumptions().stream(), machine).distinct().toList());
    }
}
