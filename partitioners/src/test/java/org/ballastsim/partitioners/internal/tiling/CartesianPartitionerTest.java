package org.ballastsim.partitioners.internal.tiling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.contract.PartitionerContract;
import org.ballastsim.partitioners.internal.contract.TestRequest;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CartesianPartitionerTest extends PartitionerContract {
    @Override
    protected Partitioner partitioner() {
        return new CartesianPartitioner();
    }

    @Override
    protected boolean takes(Domain domain, int ranks) {
        return domain.topology() instanceof Grid grid
                && IntStream.range(0, 3).anyMatch(axis -> grid.size(axis) >= ranks);
    }

    @Test
    void cutsAtTheFloorAndNumbersXFastest() {
        // Along x the cuts are at floor(5/3) = 1 and floor(10/3) = 3.
        assertThat(TestRequest.onGrid(0, 5, 2).with("layout", 3, 2).owners(partitioner()))
                .containsExactly(0, 1, 1, 2, 2, 3, 4, 4, 5, 5);
    }

    @ParameterizedTest
    @CsvSource({"40, 40, 1, 16, 4, 4, 1", "80, 20, 1, 16, 8, 2, 1", "3, 50, 1, 7, 1, 7, 1", "8, 8, 8, 8, 2, 2, 2"})
    void choosesTheLayoutWithTheShortestCuts(int nx, int ny, int nz, int ranks, int px, int py, int pz) {
        assertThat(TestRequest.onGrid(ranks, nx, ny, nz).owners(partitioner()))
                .isEqualTo(TestRequest.onGrid(ranks, nx, ny, nz)
                        .with("layout", px, py, pz)
                        .owners(partitioner()));
    }

    @Test
    void refusesWhatDoesNotFit() {
        assertThatThrownBy(
                        () -> TestRequest.onGrid(0, 8, 2).with("layout", 2, 8).owners(partitioner()))
                .hasMessageContaining("2 cells along y, too few for 8 pieces");
        assertThatThrownBy(() -> TestRequest.onGrid(11, 8, 8).owners(partitioner()))
                .hasMessageContaining("no layout of 11 ranks");
    }
}
