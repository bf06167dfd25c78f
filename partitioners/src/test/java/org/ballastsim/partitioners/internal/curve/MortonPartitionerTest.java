package org.ballastsim.partitioners.internal.curve;

import static org.assertj.core.api.Assertions.assertThat;

import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.contract.BalancingContract;
import org.ballastsim.partitioners.internal.contract.TestRequest;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MortonPartitionerTest extends BalancingContract {
    @Override
    protected Partitioner partitioner() {
        return CurvePartitioner.MORTON;
    }

    @Override
    protected boolean takes(Domain domain, int ranks) {
        return domain.axes() > 0;
    }

    @ParameterizedTest
    @CsvSource({"8, 8, 1", "5, 11, 1", "7, 3, 6", "1, 1, 5"})
    void ordersCellsByTheirInterleavedBits(int nx, int ny, int nz) {
        var grid = new Grid(new int[] {nx, ny, nz});
        int[] owners = TestRequest.onGrid(grid.cells(), nx, ny, nz).owners(partitioner());
        int[] codeOfRank = new int[owners.length];
        for (int cell = 0; cell < owners.length; cell++) {
            for (int bit = 0; bit < 12; bit++) {
                codeOfRank[owners[cell]] |= (grid.index(cell, bit % 3) >> bit / 3 & 1) << bit;
            }
        }
        assertThat(codeOfRank).isSorted().doesNotHaveDuplicates();
    }
}
