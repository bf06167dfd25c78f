package org.ballastsim.simulator.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.DirectedWeightedPseudograph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TopologyTest {
    private static List<String> links(Topology topology) {
        List<String> links = new ArrayList<>();
        topology.forEachLink(
                (a, b, weight) -> links.add(Math.min(a, b) + "-" + Math.max(a, b) + (weight == 1 ? "" : ":" + weight)));
        return links;
    }

    @ParameterizedTest
    @CsvSource({
        "CLOSED, 1, 3, -1", "CYCLIC, 1, 3, 1", "CYCLIC, -1, -1, 11", "TRIPOLE, 1, 3, 10", "TRIPOLE, 0, 4, 7",
        "TRIPOLE, -1, 3, 8", "TRIPOLE, 0, -1, -1", "TRIPOLE, 0, 6, -1", "TRIPOLE_T, 1, 3, 7", "TRIPOLE_T, 0, 4, 0"
    })
    void findsTheCellBeyondAnEdge(Boundary top, int i, int j, int cell) {
        assertThat(new Grid(new int[] {4, 3}, Boundary.CYCLIC, top).cellAt(i, j, 0))
                .isEqualTo(cell);
    }

    @Test
    void linksEachFaceOnce() {
        assertThat(links(new Grid(new int[] {3}, Boundary.CYCLIC))).containsExactly("0-1", "1-2", "0-2");
        assertThat(links(new Grid(new int[] {2}, Boundary.CYCLIC))).containsExactly("0-1", "0-1");
        assertThat(links(new Grid(new int[] {1}, Boundary.CYCLIC))).isEmpty();
        assertThat(links(new Grid(new int[] {3, 1}, Boundary.CLOSED, Boundary.TRIPOLE)))
                .containsExactlyInAnyOrder("0-1", "1-2", "0-2");
        assertThat(links(new Grid(new int[] {2, 2, 2}))).hasSize(12).doesNotHaveDuplicates();
    }

    @Test
    void addsParallelEdgesAndPairsOppositeOnes() {
        var graph = new DirectedWeightedPseudograph<String, DefaultWeightedEdge>(DefaultWeightedEdge.class);
        List.of("c", "b", "a").forEach(graph::addVertex);
        graph.setEdgeWeight(graph.addEdge("c", "b"), 2);
        graph.setEdgeWeight(graph.addEdge("c", "b"), 3);
        graph.setEdgeWeight(graph.addEdge("b", "c"), 4);
        graph.addEdge("a", "b");
        graph.addEdge("a", "a");
        assertThat(links(Mesh.of(graph))).containsExactly("0-1:5.0", "1-2");
    }
}
