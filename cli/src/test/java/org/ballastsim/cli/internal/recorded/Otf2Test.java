package org.ballastsim.cli.internal.recorded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.Outputs;
import org.ballastsim.cli.internal.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Otf2Test {
    private static final String SCENARIO = """
        domain: {grid: [12, 9], boundary: {x: cyclic}}
        steps: 3
        ranks: 6
        partitioner: cartesian
        phases:
          - {compute: work, cost: 1us * (1 + 5 * (i + j < 5 + step))}
          - region: solver
            repeat: 3
            phases: [{halo: edge, fields: 900}, {compute: sweep, cost: 10ns * j}, {allreduce: norm, overlapped: true}]
          - {compute: more, cost: 20ns * i}
          - {reduce: sum}
          - {broadcast: news}
          - {alltoall: swap}
        """;

    @TempDir
    Path folder;

    static String run(Object... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Stream.of(command).map(Object::toString).toList())
                .redirectErrorStream(true)
                .start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(said).isZero();
        return said;
    }

    private Path export(String machine) throws IOException {
        Path scenario = Files.writeString(folder.resolve("s.yaml"), SCENARIO + "machine: " + machine);
        assertThat(Outputs.of("export", scenario, "--as=otf2", "-o", folder.resolve("t"))
                        .err())
                .isEmpty();
        return folder.resolve("t/traces.otf2");
    }

    private static JsonNode explained(Path file) throws IOException {
        return Outputs.of("explain", file, "--per-rank", "--format=json").json().at("/variants/0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{call: 1us, network: {latency: 2us, bandwidth: 1GB/s}}", "infiniband"})
    void aTraceReadsBackToTheSameWaits(String machine) throws IOException {
        JsonNode read = explained(export(machine));
        JsonNode simulated = explained(folder.resolve("s.yaml"));
        assertThat(simulated.get("wait_s").asDouble()).isPositive();
        for (String key :
                List.of("/time_s", "/per_rank/wait_s", "/per_rank/compute_s", "/causes/0/path", "/causes/0/rank")) {
            assertThat(read.at(key)).as(key).isEqualTo(simulated.at(key));
        }
    }

    @Test
    void theLibrarysOwnToolAcceptsIt() throws Exception {
        assertThat(run(Programs.require("otf2-tools", "otf2-print"), "-Werror", "-A", export("infiniband")))
                .contains("MPI_ISEND_COMPLETE", "NON_BLOCKING_COLLECTIVE_COMPLETE", "\"solver\"")
                .doesNotContainIgnoringCase("warning");
    }

    @Test
    void aTraceOfTheLibrarysIsReadWithItsMappingsAndItsClocks() throws Exception {
        Programs.require("python3-otf2", "otf2-print");
        assumeTrue(Files.exists(Path.of("/usr/lib/python3/dist-packages/otf2"))
                || System.getenv("BALLAST_ALL_TESTS") != null);
        run(
                "/usr/bin/python3",
                "src/test/resources/org/ballastsim/cli/internal/recorded/write_trace.py",
                folder.resolve("t"));
        JsonNode read = explained(folder.resolve("t"));
        assertThat(read.at("/per_rank/wait_s").toString()).isEqualTo("[25,20]");
        assertThat(read.at("/causes/0/path").asText() + " " + read.at("/causes/0/rank") + " " + read.get("bytes"))
                .isEqualTo("ice 1 4000000");
    }

    @Test
    void damageIsNamed() throws IOException {
        Path anchor = export("infiniband");
        var random = new Random(1);
        for (Path file : List.of(folder.resolve("t/traces/2.evt"), folder.resolve("t/traces.def"), anchor)) {
            byte[] whole = Files.readAllBytes(file);
            Files.write(file, Arrays.copyOf(whole, whole.length / 8));
            assertThat(Outputs.of("explain", anchor).err()).contains(file.toString(), "damaged");
            for (int trial = 0; trial < 60; trial++) {
                byte[] damaged = whole.clone();
                damaged[random.nextInt(whole.length)] = (byte) random.nextInt();
                Files.write(file, damaged);
                Outputs run = Outputs.of("explain", anchor);
                assertThat(run.status()).as(run.err()).isIn(0, 2);
            }
            Files.write(file, whole);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--engine=sweep", "--engine=events"})
    void aNonBlockingCollectiveRunsBehindTheNextWork(String engine) throws IOException {
        Path file = Files.writeString(folder.resolve("s.yaml"), """
            domain: {grid: [4]}
            ranks: 4
            steps: 10
            partitioner: cartesian
            phases: [{compute: first, cost: 1ms}, {allreduce: norm}, {compute: next, per_rank: long}]
            parameters: {long: 2ms}
            machine: {network: {latency: 1ms, bandwidth: 1e9GB/s}}
            variants:
              blocking: {}
              hidden: {changes: [{overlap: norm}]}
              half: {changes: [{overlap: norm}], parameters: {long: 1ms}}
            """);
        assertThat(Outputs.of("compare", file, engine, "--format=json")
                        .json()
                        .get("variants")
                        .findValues("time_s")
                        .toString())
                .isEqualTo("[0.05, 0.03, 0.03]");
    }
}
