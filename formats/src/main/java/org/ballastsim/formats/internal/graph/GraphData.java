package org.ballastsim.formats.internal.graph;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.ballastsim.formats.internal.field.FieldValues;
import org.ballastsim.simulator.domain.Mesh;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Source;
import org.ballastsim.simulator.internal.expression.Definitions;
import org.jgrapht.Graph;

/** A graph's links, the numbers on its vertices by name, and any coordinates that its file gives them. */
public record GraphData(Mesh mesh, Map<String, FieldValues> fields, List<double[]> coordinates) {
    GraphData(Mesh mesh, Map<String, FieldValues> fields) {
        this(mesh, fields, List.of());
    }

    public static <V, E> GraphData of(Graph<V, E> graph, Map<String, ToDoubleFunction<V>> fields) {
        var place = new Place(new Source("the graph", Path.of("")), 0, "");
        fields.keySet().forEach(name -> Definitions.checkName(name, place));
        return of(graph, fields, place);
    }

    static <V, E> GraphData of(Graph<V, E> graph, Map<String, ToDoubleFunction<V>> fields, Place origin) {
        if (graph.vertexSet().isEmpty()) {
            throw new BadInputException(origin, "there are no vertices");
        }
        Map<String, FieldValues> tables = new TreeMap<>();
        fields.forEach((name, value) -> tables.put(
                name,
                new FieldValues(graph.vertexSet().stream().mapToDouble(value).toArray(), origin.toString())));
        try {
            return new GraphData(Mesh.of(graph), tables);
        } catch (BadInputException refusal) {
            throw new BadInputException(origin, refusal.getMessage());
        }
    }
}
