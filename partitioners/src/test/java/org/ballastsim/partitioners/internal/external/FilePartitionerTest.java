package org.ballastsim.partitioners.internal.external;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ballastsim.partitioners.Partitioner;
import org.ballastsim.partitioners.internal.contract.PartitionerContract;
import org.ballastsim.partitioners.internal.contract.TestRequest;
import org.ballastsim.simulator.domain.Domain;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilePartitionerTest extends PartitionerContract {
    @Override
    protected Partitioner partitioner() {
        return new FilePartitioner();
    }

    @Override
    protected TestRequest request(Domain domain, int ranks) {
        return new TestRequest(domain, ranks)
                .with(
                        "file",
                        IntStream.range(0, domain.cells())
                                .mapToObj(cell -> domain.isWet(cell) ? "" + cell % ranks : "-1")
                                .collect(Collectors.joining(" ")));
    }

    @ParameterizedTest
    @CsvSource({"0, 5, 0", "8, 8, 0", "2, 5, 1"})
    void hasTheLargestRankPlusOneUnlessToldOfMore(int stated, int ranks, int warnings) {
        TestRequest request = TestRequest.onGrid(stated, 3).with("file", "4 0 4");
        assertThat(partitioner().partition(request).ranks()).isEqualTo(ranks);
        assertThat(request.warnings).hasSize(warnings);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 1 | has 2 numbers, but the domain has 3 cells
            0 1 1 1 | more numbers than the domain's 3 cells
            0 1.5 1 | 1.5 is not a rank
            0 -2 1 | -2 is not a rank
            0 -1 1 | cell 1 (i = 1) is wet but has no rank
            0 4194304 1 | limit of 4,194,304 ranks
            """)
    void refuses(String file, String message) {
        assertThatThrownBy(() -> TestRequest.onGrid(0, 3).with("file", file).owners(partitioner()))
                .hasMessageContaining(message);
    }
}
