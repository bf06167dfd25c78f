package org.ballastsim.cli.internal.base;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.output.OutputFile;
import org.ballastsim.formats.internal.trace.Traces;
import org.ballastsim.report.internal.format.Format;
import org.ballastsim.report.internal.page.Page;
import org.ballastsim.scenarios.Engine;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.document.Examples;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What every command that studies a scenario has: its options, and the reading of the scenario. */
public abstract class ScenarioCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "SCENARIO",
            description = "A YAML or JSON file, or the name of a built-in example.")
    private String name = "";

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Change the scenario, as in --set machine.network.latency=5us. May be repeated.")
    private List<String> assignments = new ArrayList<>();

    @Option(names = "--engine", paramLabel = "ENGINE", description = "sweep or events; by default sweep, where it can.")
    private @Nullable Engine engine;

    private @Nullable StudyRunner runner;

    /** Lays the command's own options over the scenario, after {@code --set}. */
    protected Scenario withOptions(Scenario scenario) {
        return scenario;
    }

    /** The defaults that shaped the answer end a report in text. Beside a model's file, they go with its notes. */
    @Override
    protected void finish() {
        if (runner == null) {
            return;
        }
        warnOfUnused("--engine", !runner.hasSimulated(), "nothing is simulated here");
        boolean writesFile = option("--as").isPresent() && option("--format").isPresent();
        if (option("--format").equals(Optional.of(Format.TEXT))
                && (!writesFile || option("--output").isPresent())) {
            runner.log().assumptions().forEach(out()::println);
        } else if (writesFile) {
            runner.log().assumptions().forEach(err()::println);
        }
    }

    /** The scenario is read when this is first called. */
    protected StudyRunner runner() {
        runner = runner == null ? read() : runner;
        return runner;
    }

    /** The variant of this name, or for null the first. */
    protected VariantSpec variant(@Nullable String wanted) {
        return runner().scenario().variant(wanted);
    }

    /** The files that the command reads, and so must not replace: the scenario's, and some more. */
    protected List<Path> inputs(Stream<Path> more) {
        return Stream.concat(runner().scenario().inputs().stream(), more).toList();
    }

    /** Does some work, and if a file is named, writes its result there. */
    protected <T> T writeAfter(@Nullable Path file, Supplier<T> work, BiConsumer<T, PrintWriter> writer) {
        return OutputFile.writeAfter(file, file == null ? List.of() : inputs(Stream.empty()), work, writer);
    }

    /** Does some work, and if a file is named, writes its page there, with what was assumed on the way. */
    protected <T> T withPage(@Nullable Path file, Supplier<T> work, Function<T, Page> page) {
        return writeAfter(file, work, (result, out) -> write(page.apply(result), out));
    }

    protected void write(Page page, PrintWriter out) {
        page.assuming(runner().log().assumptions())
                .assuming(runner().log().warnings())
                .write(out);
    }

    private StudyRunner read() {
        if (fileOrExample(name).filter(Traces::isOne).isPresent()) {
            throw new BadInputException(
                    name + ": this is a real run, and not a scenario; ballast init --from learns one");
        }
        Scenario scenario = fileOrExample(name).map(Scenario::load).orElseGet(() -> Scenario.example(name));
        for (String assignment : assignments) {
            int equals = assignment.indexOf('=');
            if (equals < 1) {
                throw new BadInputException(
                        "--set: expected KEY=VALUE, as in steps=48, but found " + Wording.quote(assignment));
            }
            scenario = scenario.with(assignment.substring(0, equals).strip(), assignment.substring(equals + 1));
        }
        Study study = Study.of(withOptions(scenario)).monitor(monitor());
        return (engine == null ? study : study.engine(engine)).internal();
    }

    protected String name() {
        return name;
    }

    /** Empty for a built-in example. A file wins over an example of the same name. */
    public static Optional<Path> fileOrExample(String name) {
        Path file;
        try {
            file = Path.of(name);
        } catch (InvalidPathException invalid) {
            throw new BadInputException(Wording.quote(name) + " cannot be a path here: " + invalid.getReason());
        }
        if (Examples.NAMES.contains(name) && !Files.isRegularFile(file)) {
            return Optional.empty();
        }
        if (!Files.exists(file) && name.matches("[^./]+")) {
            throw new BadInputException(
                    name + ": there is no such file, and it is an " + Wording.unknown("example", name, Examples.NAMES));
        }
        return Optional.of(file);
    }
}
