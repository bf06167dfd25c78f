package org.ballastsim.scenarios;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.ballastsim.formats.internal.graph.GraphData;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.scenarios.internal.document.Assignment;
import org.ballastsim.scenarios.internal.document.Documents;
import org.ballastsim.scenarios.internal.document.Examples;
import org.ballastsim.scenarios.internal.spec.ScenarioSpec;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Source;
import org.jgrapht.Graph;
import org.jspecify.annotations.Nullable;

/**
 * A domain, a script of phases, a machine and some variants. It cannot be changed; each {@code with} gives a new one.
 * Bad input throws {@link BadInputException}, here or when the scenario is studied.
 */
public final class Scenario {
    private final Setting document;
    private final List<Assignment> assignments;
    private final @Nullable GraphData graph;

    private Scenario(Setting document, List<Assignment> assignments, @Nullable GraphData graph) {
        this.document = document;
        this.assignments = assignments;
        this.graph = graph;
    }

    /** Reads a YAML or JSON file. */
    public static Scenario load(Path file) {
        return new Scenario(Documents.load(InputFile.of(file)), List.of(), null);
    }

    /** One of the built-in examples, such as {@code sea-ice}. */
    public static Scenario example(String name) {
        return new Scenario(Documents.load(Examples.file(name)), List.of(), null);
    }

    /** Reads YAML from a string. Its paths are relative to the working directory. */
    public static Scenario parse(String yaml) {
        return new Scenario(Documents.parse(yaml, new Source("scenario", Path.of(""))), List.of(), null);
    }

    /** Sets a key, as {@code --set} does: the key is a dotted path, and the value is YAML. */
    public Scenario with(String key, String value) {
        var more = new ArrayList<>(assignments);
        more.add(new Assignment(key, value));
        return new Scenario(document, List.copyOf(more), graph);
    }

    /**
     * Takes a graph as the domain, in place of any that the scenario names. Its cells are the vertices, in the order of
     * the vertex set, and its links have the edges' weights.
     *
     * @param fields numbers on the vertices, by the names that expressions use for them
     */
    public <V, E> Scenario withGraph(Graph<V, E> domain, Map<String, ToDoubleFunction<V>> fields) {
        return new Scenario(document, assignments, GraphData.of(domain, fields));
    }

    ScenarioSpec read(Consumer<String> warnings) {
        return ScenarioSpec.read(
                Assignment.applyAll(assignments, document, warnings), Optional.ofNullable(graph), warnings);
    }
}
