package org.ballastsim.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** METIS and Scotch, started from shells with different variables. */
class GraphProgramsIT {
    @ParameterizedTest
    @CsvSource({"metis, gpmetis", "scotch, scotch_gpart"})
    void thePartitionDoesNotDependOnTheThreads(String type, String program, @TempDir Path folder) throws Exception {
        Programs.require(type, program);
        Path scenario = Files.writeString(
                folder.resolve("s.yaml"), "{domain: {grid: [70, 50]}, ranks: 6, partitioner: " + type + "}");
        Set<String> partitions = new HashSet<>();
        for (String threads : List.of("1", "2", "5")) {
            var command = new ProcessBuilder("../ballast", "partition", scenario.toString(), "--as=ranks")
                    .redirectError(ProcessBuilder.Redirect.DISCARD);
            command.environment()
                    .putAll(Map.of(
                            "SCOTCH_PTHREAD_NUMBER", threads,
                            "OMP_NUM_THREADS", threads,
                            "JAVA_HOME", System.getProperty("java.home")));
            Process process = command.start();
            partitions.add(new String(process.getInputStream().readAllBytes(), UTF_8));
            assertThat(process.waitFor()).isZero();
        }
        assertThat(partitions.size()).isOne();
    }
}
