package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ballastsim.cli.internal.Outputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A probe that reads the output of benchmarks. ReplayCommandTest has those that start a job. */
class ProbeCommandTest {
    @TempDir
    Path folder;

    private Path latencies() throws IOException {
        return Files.writeString(folder.resolve("latency.txt"), """
                # OSU MPI Latency Test v7.1
                # Size          Latency (us)
                8                       2.00
                1024                    2.10
                1048576               107.00
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--ranks=4", "--mpi=mpj", "--launcher=true", "--wrap=env", "--repeats=5", "--timeout=9"})
    void aProbeThatReadsFilesStartsNoJob(String option) throws IOException {
        for (String source : new String[] {"--from", "--node"}) {
            Outputs run = Outputs.of("probe", source, latencies(), option);
            assertThat(run.status()).as(run.err()).isZero();
            assertThat(run.err().lines())
                    .singleElement()
                    .asString()
                    .contains(option.split("=", 2)[0] + " has no effect");
        }
    }

    @Test
    void ranksPerNodeIsWrittenIfItCanBe() throws IOException {
        Outputs read = Outputs.of("probe", "--from", latencies(), "--ranks-per-node=6");
        assertThat(read.out()).contains("ranks_per_node: 6");
        assertThat(read.err()).isEmpty();
        assertThat(Outputs.of("probe", "--from", latencies(), "--ranks-per-node=0")
                        .status())
                .isEqualTo(2);
    }
}
