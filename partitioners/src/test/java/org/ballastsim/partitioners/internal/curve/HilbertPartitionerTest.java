package org.ballastsim.partitioners.internal.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.contract.BalancingContract;
import org.ballastsim.partitioners.internal.contract.TestRequest;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Mesh;
import org.junit.jupiter.api.Test;

class HilbertPartitionerTest extends BalancingContract {
    @Override
    protected Partitioner partitioner() {
        return CurvePartitioner.HILBERT;
    }

    @Override
    protected boolean takes(Domain domain, int ranks) {
        return domain.axes() > 0;
    }

    @Test
    void isHilbertsCurveOnASquare() {
        assertThat(TestRequest.onGrid(16, 4, 4).owners(partitioner()))
                .containsExactly(0, 1, 14, 15, 3, 2, 13, 12, 4, 7, 8, 11, 5, 6, 9, 10);
    }

    /** The length of each step, along the axis on which it is longest, or summed over the axes. */
    private static IntStream steps(boolean summed, int... size) {
        var grid = new Grid(size);
        var order = new IntArrayList();
        CurveWalk.lattice(new HilbertCurve(), size, order::add);
        assertThat(order.intStream().sorted().toArray())
                .isEqualTo(IntStream.range(0, grid.cells()).toArray());
        return IntStream.range(1, order.size())
                .map(n -> IntStream.range(0, 3)
                        .map(axis ->
                                Math.abs(grid.index(order.getInt(n), axis) - grid.index(order.getInt(n - 1), axis)))
                        .reduce(0, summed ? Integer::sum : Math::max));
    }

    @Test
    void coversAnyRectangleWithoutAJump() {
        for (int nx = 1; nx <= 26; nx++) {
            for (int ny = 1; ny <= 26; ny++) {
                assertThat(steps(false, nx, ny, 1).allMatch(step -> step == 1))
                        .as("%d x %d", nx, ny)
                        .isTrue();
            }
        }
    }

    @Test
    void coversAnyBoxAndStepsFaceToFaceInEvenOnes() {
        for (int shape = 0; shape < 1000; shape++) {
            int[] size = {1 + shape % 10, 1 + shape / 10 % 10, 1 + shape / 100};
            boolean even = Arrays.stream(size).allMatch(n -> n % 2 == 0);
            assertThat(steps(true, size).max().orElse(1))
                    .as(Arrays.toString(size))
                    .isLessThanOrEqualTo(even ? 1 : 4);
        }
    }

    @Test
    void followsTheCoordinatesOfAGraph() {
        Mesh unlinked = new Mesh(4, new int[0], new int[0], new double[0]);
        Domain corners = TestRequest.allWet(unlinked, new double[] {9, -9, -9, 9}, new double[] {9, -9, 9, -9});
        assertThat(new TestRequest(corners, 4).owners(partitioner())).containsExactly(2, 0, 1, 3);
        assertThatThrownBy(() -> new TestRequest(TestRequest.allWet(unlinked), 2).owners(partitioner()))
                .hasMessageContaining("add domain.coordinates, or use bisection");
    }
}
