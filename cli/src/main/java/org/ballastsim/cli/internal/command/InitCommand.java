package org.ballastsim.cli.internal.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.base.ScenarioCommand;
import org.ballastsim.cli.internal.base.Subcommand;
import org.ballastsim.cli.internal.option.ModelOptions;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.cli.internal.output.OutputFile;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.trace.Traces;
import org.ballastsim.models.internal.pack.InitOptions;
import org.ballastsim.models.internal.pack.ScenarioDraft;
import org.ballastsim.models.internal.pack.coupled.CoupledCases;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.scenarios.internal.init.FirstScenario;
import org.ballastsim.scenarios.internal.init.RunFolders;
import org.ballastsim.scenarios.internal.run.StudyLog;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.validation.internal.layout.CoupledScenario;
import org.ballastsim.validation.internal.learn.Learner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ballast init}. */
@Command(
        name = "init",
        description = "Write a first scenario from run folders, recordings, a model's settings,"
                + " a mask, a graph, a mesh or an example.")
final class InitCommand extends Subcommand {
    private static final int LIKELY_STEPS = 24;

    @Parameters(paramLabel = "SOURCE", description = "A built-in example, a file, or run folders; sea-ice by default.")
    private List<String> source = new ArrayList<>();

    @Option(names = "--from", paramLabel = "SOURCE", arity = "1..*", description = "The same as SOURCE.")
    private List<String> from = new ArrayList<>();

    @Mixin
    private ModelOptions model = new ModelOptions();

    @Option(
            names = "--log",
            paramLabel = "FILE",
            description = "A profile of the run; adds its timers, and parameters to fit.")
    private @Nullable Path profile;

    @Option(names = "--steps", paramLabel = "N", description = "How many steps that profile covers; 24 is guessed.")
    private @Nullable Integer steps;

    @Option(names = "--ranks", paramLabel = "N", description = "The number of ranks.")
    private @Nullable Integer ranks;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The new file; scenario.yaml by default.")
    private Path output = Path.of("scenario.yaml");

    @Override
    protected int run() {
        if (!source.isEmpty() && !from.isEmpty()) {
            throw new BadInputException("name one source, with or without --from");
        }
        if (steps != null && profile == null) {
            monitor()
                    .warning("--steps has no effect without --log, whose length it gives; to"
                            + " simulate more steps, edit steps in the scenario");
        }
        var log = new StudyLog(monitor()::warning, monitor()::progress);
        if (Files.exists(output, LinkOption.NOFOLLOW_LINKS)) {
            throw taken(output);
        }
        try (var file = new OutputFile(output, false, List.of())) {
            FirstScenario start = start(source.isEmpty() ? from : source, log);
            List<String> map = start.check(output, log);
            copy(start.companions());
            file.write(out -> out.print(start.text()));
            file.commit();
            map.forEach(out()::println);
            out().println("Wrote " + Wording.printable(output.toString())
                    + (start.companions().isEmpty() ? ", with its guesses marked" : ", and its data beside it")
                    + ". Try it with ballast compare, or ballast partition.");
        }
        return ExitStatus.OK;
    }

    private static BadInputException taken(Path file) {
        return new BadInputException(file + " exists, and init never overwrites a file; choose another place with -o");
    }

    private FirstScenario start(List<String> sources, StudyLog log) {
        String name = sources.isEmpty()
                ? model.hasMask() ? ModelPacks.importers().get(0).fileName() : "sea-ice"
                : sources.get(0);
        Optional<Path> file = ScenarioCommand.fileOrExample(name);
        if (file.filter(Traces::isOne).isPresent()) {
            return ofRecordings(sources.stream().map(Path::of).toList(), log);
        }
        warnOfUnused("--partition", true, "this is no recording");
        if (file.flatMap(ModelPacks::driverOf).isPresent()) {
            return ofCases(sources.stream().map(Path::of).toList(), log);
        }
        boolean ofRuns = file.filter(RunFolders::isOne).isPresent();
        if (sources.size() > 1 && !ofRuns) {
            throw new BadInputException(
                    name + ": only run folders can be several sources, and this has no settings of a model");
        }
        if (file.isEmpty()) {
            if (profile != null || ranks != null || !model.isEmpty()) {
                throw new BadInputException("an example is copied as it is, and takes only -o;"
                        + " edit the copy, or name a mask, a mesh or a model's namelist");
            }
            return FirstScenario.ofExample(name);
        }
        Path folder = output.toAbsolutePath().resolveSibling("");
        OptionalInt count = ranks == null ? OptionalInt.empty() : OptionalInt.of(ranks);
        if (ofRuns) {
            return FirstScenario.ofFolders(
                    runs(sources.stream().map(Path::of).toList(), log),
                    model.with(folder, count, Optional.empty(), log::warning));
        }
        Optional<InitOptions.Log> timers = Optional.ofNullable(profile)
                .map(path -> new InitOptions.Log(
                        path,
                        ModelPacks.readProfile(InputFile.of(path), log::warning),
                        Objects.requireNonNullElse(steps, LIKELY_STEPS)));
        return FirstScenario.ofFile(file.get(), model.with(folder, count, timers, log::warning));
    }

    private FirstScenario ofRecordings(List<Path> files, StudyLog log) {
        Stream.concat(model.unusedByRecordings().stream(), Stream.of("--log", "--steps", "--ranks"))
                .forEach(option ->
                        warnOfUnused(option, true, "a recording gives its steps and ranks, and --partition its cells"));
        ScenarioDraft draft = new Learner(
                        files.stream().map(Traces::read).toList(),
                        model.partitions(),
                        model.with(
                                output.toAbsolutePath().resolveSibling(""),
                                OptionalInt.empty(),
                                Optional.empty(),
                                log::warning))
                .scenario(
                        files.size() == 1
                                ? List.of()
                                : files.stream()
                                        .map(file -> RunFolders.name(file, files))
                                        .toList());
        return new FirstScenario(
                draft.yaml(), Map.of(), String.join(System.lineSeparator(), draft.assumptions()), false);
    }

    private FirstScenario ofCases(List<Path> sources, StudyLog log) {
        CoupledCases cases = CoupledCases.read(sources, ModelPacks::driverOf, log::warning);
        Stream.concat(model.aboutCells().stream(), Stream.of("--machine", "--log", "--steps", "--ranks"))
                .forEach(option -> warnOfUnused(
                        option, true, "the scenario of a coupled model has only its layouts and their times"));
        return new FirstScenario(
                CoupledScenario.of(cases).yaml(),
                Map.of(),
                String.join(System.lineSeparator(), cases.assumptions()),
                false);
    }

    private RunFolders runs(List<Path> sources, StudyLog log) {
        boolean isFolder = Files.isDirectory(sources.get(0));
        RunFolders folders =
                RunFolders.read(sources, Optional.ofNullable(profile).filter(any -> !isFolder), log::warning);
        warnOfUnused("--log", isFolder, "each run folder has its own");
        warnOfUnused("--steps", profile != null, "the model's settings give them");
        warnOfUnused(
                "--ranks",
                folders.runs().stream().allMatch(run -> run.ranks().isPresent()),
                "each run folder has its own");
        return folders;
    }

    /** A file that is there already with the same content, as from another example, will do. */
    private void copy(Map<String, ByteBuffer> companions) {
        try {
            for (Map.Entry<String, ByteBuffer> companion : companions.entrySet()) {
                Path file = output.resolveSibling(companion.getKey());
                if (Files.exists(file) && !companion.getValue().equals(ByteBuffer.wrap(Files.readAllBytes(file)))) {
                    throw taken(file);
                }
            }
            for (Map.Entry<String, ByteBuffer> companion : companions.entrySet()) {
                if (!Files.exists(output.resolveSibling(companion.getKey()))) {
                    try (var channel = Files.newByteChannel(
                            output.resolveSibling(companion.getKey()),
                            StandardOpenOption.CREATE_NEW,
                            StandardOpenOption.WRITE)) {
                        channel.write(companion.getValue());
                    }
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(
                    "cannot write the example's data beside " + output + ": " + failure, failure);
        }
    }
}
