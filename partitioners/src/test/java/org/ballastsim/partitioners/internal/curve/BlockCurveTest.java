package org.ballastsim.partitioners.internal.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.contract.PartitionerContract;
import org.ballastsim.partitioners.internal.contract.TestRequest;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Partition;
import org.junit.jupiter.api.Test;

class BlockCurveTest extends PartitionerContract {
    @Override
    protected Partitioner partitioner() {
        return CurvePartitioner.HILBERT;
    }

    @Override
    protected boolean takes(Domain domain, int ranks) {
        return domain.topology() instanceof Grid;
    }

    @Override
    protected TestRequest request(Domain domain, int ranks) {
        return new TestRequest(domain, ranks).with("block", 3, 2);
    }

    @Test
    void dropsBlocksOfLandButKeepsLandInTheOthers() {
        var domain = new Domain(new Grid(new int[] {7}), BitSet.valueOf(new long[] {0b1110010}), List.of());
        Partition partition = partitioner().partition(new TestRequest(domain, 1).with("block", 2));
        assertThat(IntStream.range(0, 7).map(partition::patchOf).toArray()).containsExactly(0, 0, -1, -1, 1, 1, 2);
    }

    @Test
    void aCapOnBlocksComesBeforeBalance() {
        TestRequest request =
                TestRequest.onGrid(2, 6).costing("if(i == 0, 10, 1)").with("block", 1);
        assertThat(request.owners(partitioner())).containsExactly(0, 1, 1, 1, 1, 1);
        assertThat(request.with("max_blocks", 4).owners(partitioner())).containsExactly(0, 0, 1, 1, 1, 1);
        assertThatThrownBy(() -> request.with("max_blocks", 2).owners(partitioner()))
                .hasMessageContaining("raise max_blocks to 3");
    }
}
