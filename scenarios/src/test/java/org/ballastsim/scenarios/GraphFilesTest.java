package org.ballastsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ballastsim.simulator.input.BadInputException;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One graph in every form: a path whose vertices weigh 5, 1 and 2, and whose links weigh 7 and 3. */
class GraphFilesTest {
    private static final String SCENARIO = """
            phases:
              - {compute: work, cost: 1us * weight}
              - {stencil: fluxes, bytes: 10}
            machine: {network: {latency: 0, bandwidth: unlimited}}
            """;

    private static final String GRAPHML = """
            <?xml version="1.0" encoding="UTF-8"?>
            <graphml xmlns="http://graphml.graphdrawing.org/xmlns">
              <key id="d0" for="node" attr.name="weight" attr.type="double"><default>1</default></key>
              <key id="d1" for="edge" attr.name="weight" attr.type="long"/>
              <graph edgedefault="undirected">
                <node id="z"><data key="d0">5</data></node>
                <node id="y"/>
                <node id="x"><data key="d0">2</data></node>
                <edge source="z" target="y"><data key="d1">7</data></edge>
                <edge source="x" target="y"><data key="d1">3</data></edge>
              </graph>
            </graphml>
            """;

    @TempDir
    Path folder;

    private Scenario scenario() throws IOException {
        Runs.write(folder.resolve("parts"), "0\n1\n2\n");
        return Scenario.load(Runs.write(
                folder.resolve("s.yaml"), SCENARIO + "domain: {graph: g}\npartitioner: {type: file, file: parts}"));
    }

    private Scenario on(String graph) throws IOException {
        Files.write(folder.resolve("g"), Runs.gzip(graph.getBytes(StandardCharsets.UTF_8)));
        return scenario();
    }

    private static void assertIsThePath(Scenario scenario) {
        Prediction run = Runs.predict(scenario);
        assertThat(Runs.microseconds(run, Prediction::compute)).containsExactly(5, 1, 2);
        assertThat(run).extracting(Prediction::messages, Prediction::bytes).containsExactly(4L, 200.0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "% a path\n3 2 011\n5 2 7\n% the middle\n1 1 7 3 3\n2 2 3\n\n",
                "3 2 111 2\r\n9 5 0 2 7\r\n9 1 0 1 7 3 3\r\n9 2 0 2 3",
                "// a path\ngraph g { z [weight=5]; y [weight=1, label=mid]; x [weight=2];"
                        + " z -- y [weight=7]; x -- y [weight=3] }",
                "digraph { node [weight=1]; z [weight=5]; z -> y [weight=7]; y -> z [weight=7];"
                        + " x [weight=2]; y -> x [weight=3] }",
                "graph { z -- y [weight=7]; y -- x [weight=3]; x [weight=2]; y [weight=1]; z [weight=\"5\"] }",
                "strict graph { z [weight=5]; y [weight=1]; x [weight=2];"
                        + " z -- y; y -- z [weight=7]; x -- y [weight=3]; x -- y }",
                "graph { z [weight=5e0, label=\"a=1e3\"]; y [weight=1]; x [weight=2];"
                        + " z -- y [weight=70e-1]; y -- x [weight=3] }",
                GRAPHML
            })
    void readsAFile(String graph) throws IOException {
        assertIsThePath(on(graph));
    }

    @Test
    void aGraphMlKeyNeedsOnlyItsId() throws IOException {
        assertIsThePath(
                on(GRAPHML.replaceAll("(?s)<key id=\"d0\".*?\"long\"/>", "<key id='weight'><default>1</default></key>")
                        .replaceAll("d[01]", "weight")));
    }

    @Test
    void takesAGraphFromJava() throws IOException {
        var graph = new SimpleWeightedGraph<Integer, DefaultWeightedEdge>(DefaultWeightedEdge.class);
        List.of(5, 1, 2).forEach(graph::addVertex);
        graph.setEdgeWeight(graph.addEdge(5, 1), 7);
        graph.setEdgeWeight(graph.addEdge(1, 2), 3);
        assertIsThePath(scenario().withGraph(graph, Map.of("weight", vertex -> vertex)));
    }

    @Test
    void anEmptyLineIsAVertexWithNoNeighbours() throws IOException {
        assertThat(Runs.predict(on("3 1\n3\n\n1\n").with("fields", "{weight: 1}"))
                        .messages())
                .isEqualTo(2);
    }

    @Test
    void coordinatesLetACurveWorkOnAGraph() throws IOException {
        Scenario curve = on("3 0 010 2\n5 20\n1 30\n2 10").with("ranks", "3").with("partitioner", "hilbert");
        Prediction run = Runs.predict(curve.with("domain.coordinates", "[weight2]"));
        assertThat(Runs.microseconds(run, Prediction::compute)).containsExactly(2, 5, 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 2\\n2\\n1 3 | g:3: the file ends after 2 of the header's 3 vertices
            3 2\\n2\\n1 3\\n2\\n1 | g:5: there are more lines
            3 4\\n2\\n1 3\\n2 | g:1: the header says 4 edges, but there are 2
            3 2\\n2 3\\n1 3\\n2 | g:2: vertex 1 lists 3, but line 4 does not list it back
            3 2\\n2\\n1 3\\n2 1 | g:4: vertex 3 lists 1, but line 2 does not list it back
            3 2\\n2\\n0 3\\n2 | g:3: a neighbour is "0"
            3 2\\n1\\n1 3\\n2 | g:2: vertex 1 lists itself
            2 1 1\\n2 5\\n1 6 | g:3: the edge to vertex 1 has another weight on line 2
            2 1 1\\n2\\n1 | g:2: by the header
            300000000 1 | limit of 200,000,000
            graph {\\n a -- ; } | g:2: the graph cannot be read
            graph { a -- b [weight=-1] } | weights must be finite and 0 or more
            graph { } | no vertices
            <graphml>\\n<graph></graphml> | g:2: the graph cannot be read
            <!DOCTYPE g [<!ENTITY e SYSTEM "parts">]><graphml>&e;</graphml> | DOCTYPE
            source,target,length\\n1,2,5 | no column is called weight
            source,target\\n1,2,5 | this row has 3 values, which is too many
            1 2\\n1 3 | a list of links needs the header source,target
            source,target | ends before its first link
            """)
    void refuses(String graph, String message) {
        assertThatThrownBy(() -> Runs.compare(on(graph.translateEscapes())))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anEdgeListsHeaderNamesItsColumnsAndBothDirectionsAreOneLink() throws IOException {
        Path file =
                Runs.write(folder.resolve("links"), "link no,Weight,Target,Source\n1,2.5,30,7\n2,4,7,30\n3,1,9,7\n");
        List<String> links = new ArrayList<>();
        Runs.cut(file, "graph", "")
                .domain()
                .topology()
                .forEachLink((a, b, weight) -> links.add(a + "-" + b + " " + weight));
        assertThat(links).containsExactlyInAnyOrder("0-1 1.0", "0-2 4.0");
    }
}
