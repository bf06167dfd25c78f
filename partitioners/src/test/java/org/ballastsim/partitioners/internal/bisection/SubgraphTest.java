package org.ballastsim.partitioners.internal.bisection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ballastsim.simulator.domain.Mesh;
import org.junit.jupiter.api.Test;

/** A path of seven cells without cell 3, which leaves two islands. */
class SubgraphTest {
    private static final int[] CELLS = {1, 6, 2, 0, 4, 5};

    private final int[] room =
            IntStream.generate(() -> Subgraph.OUTSIDE).limit(7).toArray();
    private final Subgraph part = new Subgraph(
            new Mesh(7, new int[] {0, 1, 2, 3, 4, 5}, new int[] {1, 2, 3, 4, 5, 6}, new double[] {1, 2, 4, 8, 16, 32}),
            CELLS,
            room);

    private int[] vertices(int... cells) {
        var offsets = Arrays.stream(CELLS).boxed().toList();
        return Arrays.stream(cells).map(offsets::indexOf).map(part::vertexAt).toArray();
    }

    @Test
    void tiesAndIslandsGoByTheOrderOfTheCellsThatWereGiven() {
        int[] hops = part.hops(part.vertexAt(0));
        assertThat(Arrays.stream(vertices(0, 1, 2, 4, 5, 6)).map(vertex -> hops[vertex]))
                .containsExactly(1, 0, 1, 4, 3, 2);
        assertThat(part.nearestFirst(hops)).isEqualTo(vertices(1, 2, 0, 6, 5, 4));
        assertThat(part.furthest(new int[CELLS.length])).isEqualTo(vertices(1)[0]);
    }

    @Test
    void linksToOtherCellsDoNotCount() {
        assertThat(part.weightAt(vertices(2)[0])).isEqualTo(2);
        assertThat(part.severed(vertices(2, 4, 0, 1, 5, 6), 2)).isEqualTo(2 + 16);
        assertThat(room).containsOnly(Subgraph.OUTSIDE);
    }
}
