package org.ballastsim.models.internal.cice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.contract.PartitionerContract;
import org.ballastsim.partitioners.internal.contract.TestRequest;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Grid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small cases, worked by hand. Maps have the south at the top, a digit for a rank, and a dot for no rank. */
class CicePartitionerTest extends PartitionerContract {
    @Override
    protected Partitioner partitioner() {
        return new CicePartitioner();
    }

    @Override
    protected boolean takes(Domain domain, int ranks) {
        return domain.topology() instanceof Grid grid && grid.size(2) == 1;
    }

    @Override
    protected TestRequest request(Domain domain, int ranks) {
        List<String> types = List.of("cartesian", "roundrobin", "wghtfile", "sectrobin", "spacecurve", "rake");
        return new TestRequest(domain, ranks)
                .with("block", 2, 3)
                .with("distribution_wght", "blockall")
                .with("distribution_type", types.get(domain.cells() % types.size()));
    }

    @Override
    protected List<? extends Partitioner> ofModels() {
        return ModelPacks.partitioners();
    }

    private static TestRequest cellBlocks(String map, int ranks, String type) {
        return new TestRequest(TestRequest.drawn(map), ranks)
                .with("block", 1, 1)
                .with("distribution_type", type)
                .with("distribution_wght", "block");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            cartesian, 4, ~~~~ ~~~~ ~~~~ ~~~#, 0011 0011 2233 223.
            roundrobin, 3, ~#~~ ~~~~, 0.12 0120
            # From the second block of the second row: east, north, two west, two south, ...
            spiralcenter, 9, ~~~~ ~~~~ ~~~~ ~~~~, 6780 5011 4322 6543
            # Along the snake, to 0 1 2 2 1 0 0 1
            wghtfile, 3, ~~~~ ~~~~, 0122 1001
            sectcart, 3, ~~~~ ~#~~, 0120 2.01
            # Groups of 1 from the south and the north; then chunks of 1, 1, 1, 1 backwards
            sectrobin, 2, ~~~~ ~~~~, 0110 1001
            spacecurve, 8, ~~~~ ~~~~ ~~~~ ~~~~, 0077 1166 2345 2345
            # Work is 11 a block. At the targets 28 to 31, rank 0 passes on 3 and 2, 1, 0, 2, and gets 4, 3, 2, 1.
            rake, 2, ~~~~~###, 10100...
            """)
    void distributes(String type, int ranks, String ocean, String expected) {
        assertThat(cellBlocks(ocean, ranks, type).map(partitioner())).isEqualTo(expected);
    }

    @Test
    void aStaggeredGridKeepsTheBlocksBesideWater() {
        assertThat(cellBlocks("~### ####", 1, "cartesian").with("grid_ice", "C").map(partitioner()))
                .isEqualTo("00.0 0...");
        assertThat(cellBlocks("~### ####", 1, "cartesian")
                        .with("distribution_wght", "blockall")
                        .map(partitioner()))
                .isEqualTo("0000 0000");
    }

    @Test
    void warnsWhereCiceDoesSomethingElse() {
        TestRequest prime = cellBlocks("~~~~~~~", 2, "spacecurve").with("max_blocks", 9);
        prime.owners(partitioner());
        assertThat(String.join("\n", prime.warnings))
                .contains("silently uses cartesian", "no rank gets more than 7 blocks", "no block to 1 of the 2 ranks");
        TestRequest turned = cellBlocks("~~~ ~~~", 2, "cartesian").with("processor_shape", "slenderX1");
        assertThat(turned.map(partitioner())).isEqualTo("000 111");
        assertThat(turned.warnings)
                .singleElement()
                .asString()
                .contains("asks for 2 x 1 ranks, but CICE silently takes 1 x 2");
    }

    @Test
    void refusesWhatCiceRefuses() {
        assertThatThrownBy(() -> cellBlocks("~~~", 2, "sectcart").owners(partitioner()))
                .hasMessageContaining("even number of blocks");
        assertThatThrownBy(() -> cellBlocks("~~~~~", 2, "roundrobin")
                        .with("max_blocks", 2)
                        .owners(partitioner()))
                .hasMessageContaining("a rank gets 3 blocks");
        assertThatThrownBy(() -> cellBlocks("~~", 2, "rake")
                        .with("distribution_wght", "latitude")
                        .owners(partitioner()))
                .hasMessageContaining("a field named latitude");
    }
}
