package org.ballastsim.partitioners.internal.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.registry.Partitioners;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;
import org.junit.jupiter.api.Test;

/** What every partitioner promises. Each one's test extends this. */
public abstract class PartitionerContract {
    private static final int SEEDS = 150;
    private static final String COST = "cell * 7919 % 13";

    protected abstract Partitioner partitioner();

    /** A request that this partitioner can meet. */
    protected TestRequest request(Domain domain, int ranks) {
        return new TestRequest(domain, ranks);
    }

    protected boolean takes(Domain domain, int ranks) {
        return true;
    }

    /** Grids of every dimension, and graphs with and without coordinates, with anything from no land to nearly all. */
    private static Domain randomDomain(Random random) {
        var grid = new Grid(random.ints(1 + random.nextInt(3), 1, 14).toArray());
        double land = random.nextInt(4) * 0.3;
        var wet = new BitSet();
        IntStream.range(0, grid.cells())
                .filter(cell -> random.nextDouble() >= land)
                .forEach(wet::set);
        wet.set(random.nextInt(grid.cells()));
        if (random.nextInt(3) > 0) {
            return new Domain(grid, wet, List.of());
        }
        List<double[]> coordinates = Stream.generate(
                        () -> random.ints(grid.cells(), -9, 9).asDoubleStream().toArray())
                .limit(random.nextInt(4))
                .toList();
        return new Domain(TestRequest.asMesh(grid), wet, coordinates);
    }

    private void forEachCase(BiConsumer<TestRequest, Partition> check) {
        int cases = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            var random = new Random(seed * 7919L);
            Domain domain = randomDomain(random);
            int ranks = 1 + random.nextInt(12);
            if (takes(domain, ranks)) {
                TestRequest request = request(domain, ranks).costing(COST);
                check.accept(request, partitioner().partition(request));
                cases++;
            }
        }
        assertThat(cases).isGreaterThan(SEEDS / 4);
    }

    @Test
    void givesEveryWetCellToOneOfTheRanks() {
        forEachCase((request, partition) -> {
            assertThat(partition.ranks()).isEqualTo(request.ranks());
            assertThat(partition.cells()).isEqualTo(request.domain().cells());
            for (int cell : request.domain().wetCells()) {
                assertThat(partition.rankOf(cell)).isBetween(0, request.ranks() - 1);
            }
        });
    }

    @Test
    void conservesTheWeightOfWhatIsOwned() {
        forEachCase((request, partition) -> {
            int[] owned = IntStream.range(0, partition.cells())
                    .filter(cell -> request.domain().isWet(cell) || partition.rankOf(cell) >= 0)
                    .toArray();
            assertThat(Arrays.stream(partition.sumByRank(request.cost(partition.patchCells())))
                            .sum())
                    .isEqualTo(
                            Arrays.stream(request.cost(Groups.singles(owned))).sum());
        });
    }

    @Test
    void givesTheSameAnswerAgain() {
        forEachCase((request, partition) -> assertThat(request.owners(partitioner()))
                .isEqualTo(IntStream.range(0, partition.cells())
                        .map(partition::rankOf)
                        .toArray()));
    }

    /** The models' partitioners that are listed beside the general ones. */
    protected List<? extends Partitioner> ofModels() {
        return List.of();
    }

    @Test
    void isListedWithADescription() {
        assertThat(Partitioners.registry(ofModels()).names())
                .contains(partitioner().name());
        assertThat(partitioner().description()).isNotBlank().doesNotContain("\n");
    }
}
