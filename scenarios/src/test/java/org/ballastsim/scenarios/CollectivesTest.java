package org.ballastsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each algorithm on four ranks, worked by hand. A round of s kB takes 7 + s us, or within a node 3 + s. */
class CollectivesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            # 2 x 11
            allreduce, recursive_doubling, 4000, 22
            # Halves and quarters, and back: 9 + 8 + 8 + 9
            allreduce, rabenseifner, 4000, 34
            # Six quarters
            allreduce, ring, 4000, 48
            barrier, bruck, 0, 14
            alltoall, pairwise, 1000, 24
            # Each of two rounds carries two parts.
            alltoall, bruck, 1000, 18
            # A rank has two cells.
            global_field, pairwise, 500, 24
            global_field, ring, 500, 24
            global_field, bruck, 500, 17
            # By size: doubling, Rabenseifner; Bruck, direct, pairwise; Bruck, ring
            allreduce, auto, 2000, 18
            allreduce, auto, 4000, 34
            alltoall, auto, 250, 15
            alltoall, auto, 1000, 10
            alltoall, auto, 40000, 141
            global_field, auto, 500, 17
            global_field, auto, 20000, 141
            """)
    void onAFlatMachine(String type, String algorithm, int bytes, double microseconds) {
        assertThat(time(type, algorithm, bytes)).isEqualTo(microseconds);
    }

    @ParameterizedTest
    @CsvSource({"allreduce, 4000, 25", "barrier, 0, 13", "reduce, 4000, 18", "broadcast, 4000, 18"})
    void inTwoLevels(String type, int bytes, double microseconds) {
        assertThat(time(type, "two_level", bytes, "machine.ranks_per_node=2", "machine.node.latency=1us"))
                .isEqualTo(microseconds);
    }

    @Test
    void aChangePicksAnotherAlgorithm() {
        assertThat(time("allreduce", "auto", 4000, "changes=[{algorithm: c, use: ring}]"))
                .isEqualTo(48);
    }

    @ParameterizedTest
    @CsvSource({
        "allreduce, rabenseifner",
        "allreduce, ring",
        "allreduce, two_level",
        "barrier, bruck",
        "alltoall, bruck",
        "alltoall, pairwise",
        "global_field, ring",
        "global_field, bruck",
        "global_field, pairwise"
    })
    void nobodyLeavesBeforeTheLastHasCome(String type, String algorithm) {
        for (int ranks = 1; ranks <= 13; ranks++) {
            for (int late = 0; late < ranks; late++) {
                Prediction run = Runs.predict(Runs.row(
                        "domain.grid=[" + ranks + "]",
                        "ranks=" + ranks,
                        "machine.ranks_per_node=3",
                        "phases=[{compute: w, cost: 1s * (cell == %d)}, {%s: c, algorithm: %s}]"
                                .formatted(late, type, algorithm)));
                assertThat(Arrays.stream(Runs.microseconds(run, Prediction::finish))
                                .min()
                                .orElseThrow())
                        .as("rank %d of %d", late, ranks)
                        .isGreaterThanOrEqualTo(1e6);
            }
        }
    }

    private static double time(String type, String algorithm, int bytes, String... more) {
        return Runs.microseconds(Runs.predict(
                Runs.row("phases=[{%s: c, algorithm: %s, bytes: %d}]".formatted(type, algorithm, bytes)), more));
    }
}
