package org.ballastsim.scenarios.internal.init;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.ModelPack;
import org.ballastsim.models.internal.pack.RunFiles;
import org.ballastsim.models.internal.pack.RunFolder;
import org.ballastsim.models.internal.pack.RunFolderFormat;
import org.ballastsim.models.internal.pack.ScenarioDraft;
import org.ballastsim.models.internal.pack.ScenarioImporter;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.scenarios.internal.document.Documents;
import org.ballastsim.scenarios.internal.document.Machines;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Source;
import org.ballastsim.simulator.internal.Wording;

/** Some runs of one model that differ only in their decomposition and their length. The first is today's. */
public record RunFolders(RunFolderFormat format, List<RunFolder> runs) {
    /** Refuses folders that cannot be fitted together, naming the folder and the cause. */
    public static RunFolders read(List<Path> folders, Consumer<String> warnings) {
        ModelPack pack = packOf(folders.get(0)).orElseThrow(() -> noSettings(folders.get(0), packs()));
        RunFolderFormat format = pack.runFolders().orElseThrow();
        List<RunFolder> runs = new ArrayList<>();
        for (Path folder : folders) {
            Path settings = settings(pack, folder).orElseThrow(() -> noSettings(folder, List.of(pack)));
            if (runs.stream()
                    .anyMatch(run -> InputFile.of(run.folder())
                            .identity()
                            .equals(InputFile.of(folder).identity()))) {
                throw InputFile.of(folder).error("this folder is named twice");
            }
            runs.stream().findFirst().ifPresent(today -> requireSamePhysics(format, today, folder, settings, warnings));
            int steps = format.steps(settings);
            runs.add(new RunFolder(
                    name(folder, folders), folder, settings, steps, log(format, settings, steps, warnings)));
        }
        return new RunFolders(format, runs);
    }

    /** Whether a folder has the settings of a model whose runs can be read. */
    public static boolean isOne(Path folder) {
        return packOf(folder).isPresent();
    }

    private static List<ModelPack> packs() {
        return ModelPacks.ALL.stream()
                .filter(pack -> pack.runFolders().isPresent())
                .toList();
    }

    private static Optional<ModelPack> packOf(Path folder) {
        return packs().stream()
                .filter(pack -> settings(pack, folder).isPresent())
                .findFirst();
    }

    private static Optional<Path> settings(ModelPack pack, Path folder) {
        return pack.importer()
                .map(importer -> folder.resolve(importer.fileName()))
                .filter(Files::isRegularFile);
    }

    private static BadInputException noSettings(Path folder, List<ModelPack> packs) {
        List<String> names = packs.stream()
                .flatMap(pack -> pack.importer().stream())
                .map(ScenarioImporter::fileName)
                .toList();
        return InputFile.of(folder)
                .error(
                        Files.isDirectory(folder)
                                ? "the folder has no settings of a model, such as " + Wording.list(names)
                                : Files.exists(folder)
                                        ? "this is a file; name the folder of the run"
                                        : "there is no such folder");
    }

    /** A folder goes by its last name, unless another has the same. */
    private static String name(Path folder, List<Path> all) {
        Function<Path, String> last =
                path -> String.valueOf(path.toAbsolutePath().normalize().getFileName());
        return all.stream().map(last).filter(last.apply(folder)::equals).count() > 1
                ? folder.normalize().toString()
                : last.apply(folder);
    }

    /** The newest whole log of these settings. Empty only if the folder has no log at all. */
    private static Optional<InitOptions.Log> log(
            RunFolderFormat format, Path settings, int steps, Consumer<String> warnings) {
        List<Path> files = Stream.of("", "logs")
                .flatMap(folder -> RunFiles.in(settings.resolveSibling(folder)).stream())
                .filter(file -> Files.isReadable(file) && format.isLog(file))
                .sorted(Comparator.comparingLong((Path file) -> file.toFile().lastModified())
                        .thenComparing(file -> file)
                        .reversed())
                .toList();
        List<InitOptions.Log> whole = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        for (Path file : files) {
            try {
                whole.add(new InitOptions.Log(file, profile(format, settings, file), steps));
            } catch (BadInputException fault) {
                if (whole.isEmpty()) {
                    faults.add(fault.getMessage());
                }
            }
        }
        if (whole.isEmpty() && !faults.isEmpty()) {
            throw new BadInputException(
                    faults.get(0) + "; leave the folder out, or remove the log to have its run only predicted");
        }
        faults.forEach(fault -> warnings.accept(fault + "; " + whole.get(0).file() + " is read instead"));
        if (whole.stream().map(log -> log.profile().total()).distinct().count() > 1) {
            warnings.accept(whole.get(0).file() + ": of the folder's logs, only this one is read, as the newest");
        }
        return whole.stream().findFirst();
    }

    private static Profile profile(RunFolderFormat format, Path settings, Path file) {
        InputFile log = InputFile.of(file);
        format.mismatch(settings, file).ifPresent(reason -> {
            throw log.error("this log is not from the settings beside it: " + reason);
        });
        Optional<Profile> timers;
        try {
            timers = Optional.of(ModelPacks.readProfile(log, warning -> {}));
        } catch (BadInputException noTable) {
            timers = Optional.empty();
        }
        return timers.filter(format::isWhole)
                .orElseThrow(() -> log.error(
                        "the log is cut short before the end of its timers, as when a job is killed or still runs"));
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
                    throw new BadInputException("--field: " + Wording.unknown("field", name, format.fieldNames()));
                });
        ScenarioDraft draft = format.scenario(runs, options);
        warnOfReplacedKeys(draft, options);
        Stream<String> machine = Stream.of("The network is that of the preset infiniband; --machine changes that.")
                .filter(any -> options.machine().isEmpty());
        return new ScenarioDraft(
                draft.yaml(),
                draft.water(),
                Stream.concat(draft.assumptions().stream(), machine).toList());
    }
}
