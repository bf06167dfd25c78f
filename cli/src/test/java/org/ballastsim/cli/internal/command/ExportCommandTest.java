package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ballastsim.cli.internal.Outputs;
import org.ballastsim.cli.internal.Programs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
    @TempDir
    Path folder;

    private Path scenario;

    /** A machine with latency only, on which other simulators have the same rules. */
    @BeforeEach
    void writeScenario() throws IOException {
        scenario = Files.writeString(folder.resolve("s.yaml"), """
                domain: {grid: [12, 5], boundary: {x: cyclic}}
                steps: 3
                phases:
                  - {compute: 'a "quoted" <name>', cost: 100us * ((cell * 7 + step * 5) % 11)}
                  - {halo: one way, where: i % 4 == 0, messages: 2}
                  - {compute: more, cost: 70us * j}
                  - {halo: large, bytes: 100kB, repeat: 2}
                  - {reduce: sum}
                  - {broadcast: back}
                  - {barrier: all, every: 2}
                  - {global_field: field}
                machine: {call: 30us, network: {latency: 500us, bandwidth: unlimited}}
                partitioner: {type: cartesian, layout: [3, 2]}
                """);
    }

    private JsonNode prediction() throws IOException {
        return Outputs.of("compare", scenario, "--format=json").json().at("/variants/0");
    }

    @Test
    void smpiGivesOurRunTime() throws Exception {
        Programs.require("libsimgrid-dev", "smpirun");
        Path traces = folder.resolve("my traces");
        assertThat(Outputs.of("export", scenario, "--as=smpi", "-o", traces)).isEqualTo(new Outputs(0, "", ""));
        Process smpi = new ProcessBuilder("sh", traces.resolve("run.sh").toString())
                .redirectErrorStream(true)
                .start();
        String log = new String(smpi.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        Matcher time = Pattern.compile("Simulation time (\\S+)").matcher(log);
        assertThat(time.find()).as(log).isTrue();
        // It prints microseconds.
        assertThat(Double.parseDouble(time.group(1)))
                .isCloseTo(prediction().get("time_s").asDouble(), within(0.6e-6));
    }

    @Test
    void goalStatesEveryDependence() {
        assertThat(Outputs.of(
                                "export",
                                scenario,
                                "--as=goal",
                                "--set=steps=1",
                                "--set=partitioner.layout=[2, 1]",
                                "--set=machine.call=0",
                                "--set=phases=[{compute: w, per_rank: 1.4ns, repeat: 2}, {barrier: b}]")
                        .out())
                .startsWith("""
                num_ranks 2

                rank 0 {
                l1: calc 1
                l2: calc 2
                l2 requires l1
                l3: send 1b to 1 tag 1
                l3 requires l2
                l4: recv 1b from 1 tag 1
                l4 requires l3
                l5: calc 0
                l5 requires l4
                }
                """);
    }

    @Test
    void aTraceHasSlicesEndToEndAndAnArrowForEachMessage() throws IOException {
        JsonNode events = Outputs.of("export", scenario, "--as=trace").json().get("traceEvents");
        double[] clocks = new double[7];
        double waiting = 0;
        Map<Long, Double> started = new HashMap<>();
        int messages = 0;
        for (JsonNode event : events) {
            double time = event.get("ts").asDouble();
            switch (event.get("cat").asText().equals("wait")
                    ? "wait"
                    : event.get("ph").asText()) {
                case "wait" -> waiting += event.get("dur").asDouble();
                case "X" -> {
                    assertThat(time).isEqualTo(clocks[event.get("tid").asInt()]);
                    clocks[event.get("tid").asInt()] += event.get("dur").asDouble();
                }
                case "s" ->
                    assertThat(started.put(event.get("id").asLong(), time)).isNull();
                case "f" -> {
                    assertThat(started.remove(event.get("id").asLong())).isLessThanOrEqualTo(time);
                    messages += event.get("name").asText().equals("message") ? 1 : 0;
                }
                default -> assertThat(event.at("/args/name").asText()).isNotEmpty();
            }
        }
        assertThat(started).isEmpty();
        // In a step, each of 6 ranks sends 2 parts to the 3 ranks beside its western cells, and twice to all 5.
        assertThat(messages).isEqualTo(3 * 6 * (2 * 3 + 2 * 5));
        assertThat(Arrays.stream(clocks).max().orElseThrow() / 1e6)
                .isCloseTo(prediction().get("time_s").asDouble(), within(1e-9));
        assertThat(waiting / 6e6).isCloseTo(prediction().get("wait_s").asDouble(), within(1e-9));
        assertThat(events.findValuesAsText("name")).contains("a \"quoted\" <name>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dot | bytes="(\\d+)"
            graphml | key2">(\\d+)<
            """)
    void theRankGraphHoldsAllBytesAndReadsBack(String form, String bytes) throws IOException {
        Path file = folder.resolve("ranks");
        assertThat(Outputs.of("export", scenario, "--as", form, "-o", file).status())
                .isZero();
        assertThat(Pattern.compile(bytes)
                        .matcher(Files.readString(file))
                        .results()
                        .mapToLong(found -> Long.parseLong(found.group(1)))
                        .sum())
                .isEqualTo(prediction().get("bytes").asLong());
        JsonNode again = Outputs.of(
                        "compare",
                        scenario,
                        "--format=json",
                        "--set=steps=1",
                        "--set=ranks=6",
                        "--set=partitioner=bisection",
                        "--set=domain={graph: '" + file + "'}",
                        "--set=phases=[{compute: w, cost: 1s * compute_s}]")
                .json();
        assertThat(again.at("/variants/0/compute_s").asDouble())
                .isCloseTo(prediction().get("compute_s").asDouble(), within(1e-12));
    }

    @Test
    void smpiNeedsAFolderOfItsOwn() {
        assertThat(Outputs.of("export", scenario, "--as=smpi").err()).contains("name a new folder with -o");
        assertThat(Outputs.of("export", scenario, "--as=smpi", "-o", folder).err())
                .contains("not empty");
    }
}
