package org.ballastsim.partitioners.internal.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Groups;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the partitioners that balance cell by cell promise as well. */
public abstract class BalancingContract extends PartitionerContract {
    private static double[] loads(TestRequest request, int[] owners, String weight) {
        return request.costing(weight).cost(Groups.by(owners, request.ranks()));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 7, 16})
    void balancesTheCostToWithinAFewCells(int ranks) {
        String cost = "if(j > 25, 9, 1)";
        TestRequest request = TestRequest.onGrid(ranks, 45, 31).costing(cost);
        var loads = Arrays.stream(loads(request, request.owners(partitioner()), cost))
                .summaryStatistics();
        assertThat(loads.getMax()).isLessThanOrEqualTo(loads.getAverage() + 9);
    }

    @Test
    void aWeightReplacesTheCost() {
        TestRequest request = TestRequest.onGrid(2, 8).costing("1").with("weight", "if(i < 2, 3us, 1us)");
        assertThat(request.owners(partitioner())).containsExactly(0, 0, 1, 1, 1, 1, 1, 1);
    }

    @Test
    void severalWeightsCountByTheirShares() {
        // Alone, the first would cut after 2 cells and the second after 6. Together the worst share is least at 4.
        TestRequest request = TestRequest.onGrid(2, 8).with("weight", "if(i < 2, 3, 1)", "if(i < 6, 1000, 3000)");
        assertThat(request.owners(partitioner())).containsExactly(0, 0, 0, 0, 1, 1, 1, 1);
    }

    @Test
    void withNoCostAtAllItCountsCells() {
        TestRequest request = TestRequest.onGrid(4, 6, 6).costing("0");
        assertThat(loads(request, request.owners(partitioner()), "1")).containsOnly(9);
    }

    @Test
    void leavesLandUnownedAndNoRankIdleWithoutNeed() {
        var domain = new Domain(new Grid(new int[] {5}), BitSet.valueOf(new long[] {0b11011}), List.of());
        assertThat(new TestRequest(domain, 4).costing("if(i == 0, 100, 0)").owners(partitioner()))
                .containsExactly(0, 1, -1, 2, 3);
    }

    @Test
    void needsToBeToldTheRanks() {
        assertThatThrownBy(() -> TestRequest.onGrid(0, 8).owners(partitioner()))
                .hasMessageContaining("as in ranks: 256");
    }
}
