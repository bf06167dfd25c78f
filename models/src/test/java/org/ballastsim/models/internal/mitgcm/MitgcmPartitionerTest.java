package org.ballastsim.models.internal.mitgcm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.ballastsim.models.internal.pack.Keys;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.contract.TestRequest;
import org.ballastsim.simulator.domain.Grid;
import org.junit.jupiter.api.Test;

/** Small cases, worked by hand. Maps have the south at the top, a digit for a rank, and a dot for no rank. */
class MitgcmPartitionerTest {
    private static final Partitioner MITGCM = new MitgcmPartitioner();

    @Test
    void ranksRunWithYFastestAndMayHaveSeveralTiles() {
        assertThat(TestRequest.onGrid(0, 4, 2)
                        .with("layout", 2, 2)
                        .with("tile", 1, 1)
                        .map(MITGCM))
                .isEqualTo("0022 1133");
    }

    @Test
    void tilesHaveToBeEqual() {
        assertThatThrownBy(
                        () -> TestRequest.onGrid(0, 5, 2).with("layout", 2, 1).map(MITGCM))
                .hasMessageContaining("only equal");
    }

    @Test
    void asManyTilesAreBlankAsLeavesEachRankTheSameNumber() {
        Function<Integer, String> on = ranks -> new TestRequest(TestRequest.drawn("##~~ ~##~"), ranks)
                .with("tile", 1, 1)
                .with("blank", "auto")
                .map(MITGCM);
        assertThat(on.apply(2)).isEqualTo("..00 1..1");
        assertThat(on.apply(3)).isEqualTo("..00 1122");
        assertThatThrownBy(() -> on.apply(9)).hasMessageContaining("cannot be shared evenly");
    }

    @Test
    void aBlankTileWithWaterGetsAWarning() {
        TestRequest request = TestRequest.onGrid(0, 3, 1)
                .with("tile", 1, 1)
                .with("layout", 2, 1)
                .with("blank", 2);
        assertThat(request.map(MITGCM)).isEqualTo("0.1");
        assertThat(request.warnings).singleElement().asString().contains("1 wet cell");
    }

    @Test
    void eachCellOfACubeHasFourNeighboursThatHaveItInTurn() {
        var facets = new Facets(
                Collections.nCopies(6, List.of(3, 3)),
                Facets.CUBE,
                new Grid(new int[] {18, 3}),
                Keys.partitioner("mitgcm", Path.of("data")));
        IntFunction<List<Integer>> around =
                cell -> Stream.of(List.of(1, 0), List.of(-1, 0), List.of(0, 1), List.of(0, -1))
                        .map(step -> facets.cellAt(cell % 18 / 3, cell % 3 + step.get(0), cell / 18 + step.get(1)))
                        .toList();
        int inTriangles = 0;
        for (int cell = 0; cell < 54; cell++) {
            List<Integer> own = around.apply(cell);
            for (int other : own) {
                assertThat(around.apply(other)).contains(cell);
            }
            inTriangles += own.stream().anyMatch(other -> !Collections.disjoint(own, around.apply(other))) ? 1 : 0;
        }
        // An edge that was joined the wrong way round would break up the three cells at each of the eight corners.
        assertThat(inTriangles).isEqualTo(24);
    }
}
