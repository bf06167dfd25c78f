package org.ballastsim.patterns.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.ballastsim.patterns.internal.halo.Ghosts;
import org.ballastsim.patterns.internal.halo.HaloShape;
import org.ballastsim.simulator.domain.Boundary;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Mesh;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.internal.partition.PartitionRule;
import org.ballastsim.simulator.internal.partition.Rectangles;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.junit.jupiter.api.Test;

class GhostsTest {
    /** The number of ghost cells that each rank has for each rank, itself included. */
    private static int[][] counts(Partition partition, Topology topology, HaloShape shape) {
        var ghosts = new Ghosts(new Domain(topology, new BitSet(), List.of()), partition, shape);
        double[] sizes = IntStream.range(0, ghosts.cells().count())
                .mapToDouble(ghosts.cells()::size)
                .toArray();
        Exchange exchange = ghosts.exchange(sizes, 1);
        int[][] counts = new int[partition.ranks()][partition.ranks()];
        for (int rank = 0; rank < counts.length; rank++) {
            for (int n = 0; n < exchange.sends(rank); n++) {
                counts[rank][exchange.destination(rank, n)] = (int) exchange.bytes(rank, n);
            }
            counts[rank][rank] = (int) exchange.packedBytes(rank)
                    - Arrays.stream(counts[rank]).sum();
        }
        return counts;
    }

    /** The definition itself: the whole square or cross around every cell. */
    private static int[][] byDefinition(Grid grid, Partition partition, int width, boolean corners, BitSet rim) {
        Set<List<Integer>> needs = new HashSet<>();
        int[][] counts = new int[partition.ranks()][partition.ranks()];
        int side = 2 * width + 1;
        for (int cell = 0; cell < grid.cells(); cell++) {
            for (int offset = 0; offset < side * side * side && partition.patchOf(cell) >= 0; offset++) {
                int[] d = {offset % side - width, offset / side % side - width, offset / side / side - width};
                int other =
                        grid.cellAt(grid.index(cell, 0) + d[0], grid.index(cell, 1) + d[1], grid.index(cell, 2) + d[2]);
                if ((corners || Arrays.stream(d).filter(x -> x != 0).count() == 1)
                        && other >= 0
                        && partition.patchOf(other) >= 0
                        && partition.patchOf(other) != partition.patchOf(cell)) {
                    rim.set(cell);
                    counts[partition.rankOf(other)][partition.rankOf(cell)] +=
                            needs.add(List.of(partition.patchOf(cell), other)) ? 1 : 0;
                }
            }
        }
        return counts;
    }

    @Test
    void aGridsGhostsAreThoseOfTheDefinitionForEveryBoundary() {
        var random = new Random(1);
        for (int trial = 0; trial < 1500; trial++) {
            int[] sizes = random.ints(1 + random.nextInt(3), 1, 7).toArray();
            Boundary[] boundaries = IntStream.range(0, sizes.length)
                    .mapToObj(axis -> Boundary.values()[random.nextInt(axis == 1 ? 4 : 2)])
                    .toArray(Boundary[]::new);
            var grid = new Grid(sizes, boundaries);
            int[] patches = new int[grid.cells()];
            Arrays.setAll(
                    patches, cell -> cell > 0 && random.nextInt(4) > 0 ? patches[cell - 1] : random.nextInt(6) - 1);
            var partition = new Partition(3, patches, random.ints(5, 0, 3).toArray());
            int width = random.nextInt(5);
            boolean corners = random.nextBoolean();
            var rim = new BitSet();
            assertThat(counts(partition, grid, new HaloShape(width, corners)))
                    .as("trial %d", trial)
                    .isEqualTo(byDefinition(grid, partition, width, corners, rim));
            BitSet found = new HaloShape(width, corners).rim(new Domain(grid, new BitSet(), List.of()), partition);
            assertThat(found.stream().filter(cell -> patches[cell] >= 0).toArray())
                    .as("rim, trial %d", trial)
                    .isEqualTo(rim.stream().toArray());
        }
    }

    @Test
    void aGraphsGhostsAreCountedInHopsEvenOverLand() {
        var path = new Mesh(6, new int[] {0, 1, 2, 3, 4}, new int[] {1, 2, 3, 4, 5}, new double[5]);
        var partition = Partition.byCell(3, new int[] {0, 0, -1, 1, 2, 2});
        assertThat(counts(partition, path, new HaloShape(1, true)))
                .isEqualTo(new int[][] {{0, 0, 0}, {0, 0, 1}, {0, 1, 0}});
        assertThat(counts(partition, path, new HaloShape(3, true)))
                .isEqualTo(new int[][] {{0, 2, 1}, {1, 0, 1}, {1, 2, 0}});
    }

    @Test
    void rectanglesHaveTheSameGhostsAsTheirCells() {
        var random = new Random(2);
        for (int trial = 0; trial < 500; trial++) {
            int[] xs = IntStream.rangeClosed(0, 6)
                    .filter(x -> x % 6 == 0 || random.nextBoolean())
                    .toArray();
            int[] ys = IntStream.rangeClosed(0, 5)
                    .filter(y -> y % 5 == 0 || random.nextBoolean())
                    .toArray();
            var grid = new Grid(
                    new int[] {6, 5}, Boundary.values()[random.nextInt(2)], Boundary.values()[random.nextInt(4)]);
            int[] tiles = IntStream.range(0, (xs.length - 1) * (ys.length - 1))
                    .filter(tile -> tile == 0 || random.nextInt(4) > 0)
                    .toArray();
            var partition = new Partition(
                    tiles.length,
                    new Rectangles(xs, ys, tiles),
                    IntStream.range(0, tiles.length).toArray(),
                    PartitionRule.NONE);
            var shape = new HaloShape(random.nextInt(8), random.nextBoolean());
            assertThat(counts(partition, grid, shape))
                    .isDeepEqualTo(byDefinition(grid, partition, shape.width(), shape.corners(), new BitSet()));
        }
    }
}
