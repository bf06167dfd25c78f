package org.ballastsim.cli.internal.option;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.ballastsim.scenarios.Engine;
import org.ballastsim.scenarios.Monitor;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.document.Examples;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of every command that simulates a scenario. */
public final class ScenarioOptions {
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

    public StudyRunner read(Monitor monitor) {
        return read(monitor, scenario -> scenario);
    }

    public StudyRunner read(Monitor monitor, UnaryOperator<Scenario> lastChange) {
        Scenario scenario = open();
        for (String assignment : assignments) {
            int equals = assignment.indexOf('=');
            if (equals < 1) {
                throw new BadInputException(
                        "--set: expected KEY=VALUE, as in steps=48, but found " + Wording.quote(assignment));
            }
            scenario = scenario.with(assignment.substring(0, equals).strip(), assignment.substring(equals + 1));
        }
        Study study = Study.of(lastChange.apply(scenario)).monitor(monitor);
        return (engine == null ? study : study.engine(engine)).internal();
    }

    public String name() {
        return name;
    }

    private Scenario open() {
        return fileOrExample(name).map(Scenario::load).orElseGet(() -> Scenario.example(name));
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
