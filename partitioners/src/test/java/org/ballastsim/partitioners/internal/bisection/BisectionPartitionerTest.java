package org.ballastsim.partitioners.internal.bisection;

import static org.assertj.core.api.Assertions.assertThat;

import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.contract.BalancingContract;
import org.ballastsim.partitioners.internal.contract.TestRequest;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Mesh;
import org.ballastsim.simulator.domain.Topology;
import org.junit.jupiter.api.Test;

class BisectionPartitionerTest extends BalancingContract {
    @Override
    protected Partitioner partitioner() {
        return new BisectionPartitioner();
    }

    private double cut(Topology topology, int ranks) {
        int[] owners = new TestRequest(TestRequest.allWet(topology), ranks).owners(partitioner());
        double[] cut = new double[1];
        topology.forEachLink((a, b, weight) -> cut[0] += owners[a] == owners[b] ? 0 : weight);
        return cut[0];
    }

    @Test
    void cutsAcrossTheLongerSide() {
        assertThat(TestRequest.onGrid(4, 4, 2).owners(partitioner())).containsExactly(0, 1, 2, 3, 0, 1, 2, 3);
        assertThat(TestRequest.onGrid(2, 2, 4).owners(partitioner())).containsExactly(0, 0, 0, 0, 1, 1, 1, 1);
    }

    @Test
    void cutsAGraphNearlyAsWellAsItsUnknownCoordinatesWould() {
        var grid = new Grid(new int[] {48, 24});
        assertThat(cut(TestRequest.asMesh(grid), 8)).isLessThan(1.5 * cut(grid, 8));
    }

    @Test
    void cutsTheLightLinksOfARing() {
        var ring = new Mesh(
                6, new int[] {0, 1, 2, 3, 4, 5}, new int[] {1, 2, 3, 4, 5, 0}, new double[] {1, 9, 9, 1, 9, 9});
        assertThat(cut(ring, 2)).isEqualTo(2);
    }
}
