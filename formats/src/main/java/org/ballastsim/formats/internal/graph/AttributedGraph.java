package org.ballastsim.formats.internal.graph;

import java.io.StringReader;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.formats.internal.text.Numbers;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.expression.Definitions;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.DirectedWeightedPseudograph;
import org.jgrapht.graph.WeightedPseudograph;
import org.jgrapht.nio.Attribute;
import org.jgrapht.nio.BaseEventDrivenImporter;
import org.jgrapht.nio.GraphImporter;
import org.jgrapht.nio.ImportException;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXParseException;

/** Runs one of JGraphT's importers. Vertex attributes that are numbers become fields, and {@code weight} a link's. */
final class AttributedGraph {
    private final Graph<String, DefaultWeightedEdge> graph;
    private final boolean strict;

    /** In a {@code strict} graph, an edge that is given again is the same edge. */
    AttributedGraph(boolean directed, boolean strict) {
        graph = directed
                ? new DirectedWeightedPseudograph<>(DefaultWeightedEdge.class)
                : new WeightedPseudograph<>(DefaultWeightedEdge.class);
        this.strict = strict;
    }

    <I extends BaseEventDrivenImporter<String, DefaultWeightedEdge> & GraphImporter<String, DefaultWeightedEdge>>
            GraphData read(I importer, String text, InputFile file) {
        Map<String, Map<String, Double>> attributes = new HashMap<>();
        importer.addVertexAttributeConsumer((key, value) -> number(value)
                .ifPresent(number -> attributes
                        .computeIfAbsent(key.getSecond(), name -> new HashMap<>())
                        .put(key.getFirst(), number)));
        importer.addEdgeAttributeConsumer((key, value) -> {
            if (key.getSecond().equalsIgnoreCase("weight")) {
                graph.setEdgeWeight(original(key.getFirst()), number(value).orElse(Double.NaN));
            }
        });
        try {
            importer.importGraph(graph, new StringReader(text));
        } catch (ImportException | IllegalArgumentException invalid) {
            throw refusal(invalid, file);
        } catch (IndexOutOfBoundsException unforeseen) {
            throw file.error("the graph cannot be read; is a quote or a bracket left open?");
        } catch (StackOverflowError tooDeep) {
            throw file.error("the graph is nested too deeply to read");
        }
        graph.removeAllEdges(graph.edgeSet().stream()
                .filter(edge -> !original(edge).equals(edge))
                .toList());
        attributes.keySet().removeIf(name -> name.equals("ID") || Definitions.isBuiltIn(name));
        Map<String, ToDoubleFunction<String>> fields = new HashMap<>();
        attributes.forEach((name, values) -> fields.put(name, vertex -> values.getOrDefault(vertex, Double.NaN)));
        return GraphData.of(graph, fields, file.line(0));
    }

    /** In DOT, an attribute may have no value. */
    private static OptionalDouble number(@Nullable Attribute value) {
        return value == null
                ? OptionalDouble.empty()
                : Numbers.parse(value.getValue().strip());
    }

    private DefaultWeightedEdge original(DefaultWeightedEdge edge) {
        return strict ? graph.getEdge(graph.getEdgeSource(edge), graph.getEdgeTarget(edge)) : edge;
    }

    private static BadInputException refusal(RuntimeException invalid, InputFile file) {
        Throwable cause = invalid;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        String problem = String.valueOf(cause.getMessage());
        int line = cause instanceof SAXParseException xml ? xml.getLineNumber() : 0;
        Matcher located = Pattern.compile("line (\\d{1,9}):\\d+ ").matcher(problem);
        if (located.lookingAt()) {
            line = Integer.parseInt(located.group(1));
            problem = problem.substring(located.end());
        }
        return file.error(line, "the graph cannot be read: " + problem);
    }
}
