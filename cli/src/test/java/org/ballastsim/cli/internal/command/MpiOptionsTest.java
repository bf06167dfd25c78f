package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.Outputs;
import org.ballastsim.cli.internal.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An option of replay or probe that cannot act is warned of, or refused. */
@Timeout(180)
class MpiOptionsTest {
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

    private Outputs replay(String... options) throws IOException {
        Path scenario = Files.writeString(folder.resolve("s.yaml"), ReplayCommandTest.PAIR);
        return Outputs.of(Stream.concat(Stream.of("replay", scenario), Arrays.stream(options))
                .toArray());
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
    void ranksPerNodeActsOnlyOnFiles() throws IOException {
        Outputs read = Outputs.of("probe", "--from", latencies(), "--ranks-per-node=6");
        assertThat(read.out()).contains("ranks_per_node: 6");
        assertThat(read.err()).isEmpty();
        assertThat(Outputs.of("probe", "--from", latencies(), "--ranks-per-node=0")
                        .status())
                .isEqualTo(2);
        assertThat(Outputs.of("probe", "--launcher=true", "--ranks-per-node=6").err())
                .contains("--ranks-per-node has no effect");
    }

    /** The launcher "true" starts nothing, which is enough to see what is said beforehand. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --show=causes --format=json                   | --show has no effect
            --show=all --format=csv                       | --show has no effect
            --wrap=                                       | --wrap has no effect
            --probe --set=machine.network.latency=9us     | --set machine.network.latency has no effect
            --probe --set=placement=folded                | --set placement has no effect
            --probe --set=partitioner.layout=[1]          | --probe has no link to measure
            --probe --work=sleep                          | cannot go with --work sleep
            --mpi=mpj                                     | takes no --launcher
            """)
    void aReplaySaysWhatCannotAct(String options, String message) throws IOException {
        assertThat(replay(("--launcher=true " + options).split(" ")).err()).contains(message);
    }

    @Test
    void optionsThatActAreNotWarnedOf() throws IOException {
        assertThat(replay("--launcher=true", "--show=causes", "--probe", "--set=machine.call=1us", "--wrap=env")
                        .err())
                .contains("but no result")
                .doesNotContain("warning");
    }

    @Test
    void anEmptyLauncherLeavesTheRanksHere() throws IOException {
        Programs.requireMpi("mpj");
        Outputs run = replay("--launcher= ", "--mpi=mpj", "--repeats=1", "--no-warm-up");
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.err()).contains("--launcher has no effect");
    }
}
