package org.ballastsim.cli.internal.coupled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.Outputs;
import org.ballastsim.cli.internal.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ComponentsTest {
    /**
     * In ms, over two steps: ranks 2 and 3 do the ice until 5, and ranks 0 to 2 the air until 15. Rank 3 does the ocean
     * until 55 and so the next ice until 60, for which the air waits, to end at 70.
     */
    private static final String BY_HAND = """
        steps: 4
        step_length: 6h
        components:
          atm: {ranks: 3, time_per_day: 120ms / ranks}
          ice: {ranks: 2, first_rank: 2, time_per_day: 20ms}
          ocn: {ranks: 2, first_rank: 3, threads: 2, time_per_day: 200ms / threads}
        phases:
          - {couple: to ocean, between: [atm, ocn], every: 2}
          - {run: ice}
          - {couple: from ice, between: [ice, atm]}
          - {run: atm}
          - {run: ocn, every: 2}
          - {couple: from ocean, between: [ocn, atm], every: 2, at: 1}
        """;

    private static final String OWN = """
        domain: {grid: [8, 6]}
        parameters: {column: 1us}
        steps: 6
        step_length: 1h
        ranks: 4
        partitioner: cartesian
        phases:
          - {halo: edge}
          - {compute: work, cost: column * (1 + (i < step))}
          - {alltoall: swap, every: 3, at: 2}
          - {reduce: sum}
          - {global_field: all, algorithm: ring}
        changes: [{overlap: edge}]
        machine: {call: 1us, copy: 1GB/s, network: {latency: 2us, bandwidth: 1GB/s, overhead: 100ns}}
        """;
    private static final String AROUND = """
        steps: 3
        step_length: 2h
        components: {ice: {ranks: 4, first_rank: 1, stride: 2, scenario: own.yaml}}
        phases: [{run: ice}]
        """;

    @TempDir
    Path folder;

    private Outputs run(String command, String scenario, String... options) throws IOException {
        Files.writeString(folder.resolve("own.yaml"), OWN);
        return Outputs.of(Stream.concat(
                        Stream.of(command, Files.writeString(folder.resolve("s.yaml"), scenario)), Stream.of(options))
                .toArray());
    }

    private JsonNode first(String command, String scenario, String... options) throws IOException {
        Outputs run = run(
                command,
                scenario,
                Stream.concat(Stream.of("--format=json"), Stream.of(options)).toArray(String[]::new));
        assertThat(run.status()).as(run.err()).isZero();
        return run.json().at("/variants/0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--engine=sweep", "--engine=events"})
    void aCaseWorkedByHandIsExact(String engine) throws IOException {
        JsonNode run = first("explain", BY_HAND, engine, "--per-rank");
        assertThat(run.get("time_s").asDouble()).isEqualTo(0.14);
        assertThat(run.at("/per_rank/wait_s").toString()).isEqualTo("[0.1,0.1,0.08,0.02,0.04]");
        assertThat(run.at("/components/1/held_up_by/0/name").asText()).isEqualTo("ocn");
        for (JsonNode component : run.get("components")) {
            assertThat(component.get("held_up_by").findValues("wait_s").stream()
                            .mapToDouble(JsonNode::asDouble)
                            .sum())
                    .isCloseTo(component.get("wait_s").asDouble(), within(1e-12));
        }
    }

    @Test
    void dataGoesInConsecutiveShares() throws IOException {
        JsonNode run = first("compare", BY_HAND, "--set=phases.0.bytes=6kB", "--set=machine=ethernet");
        assertThat(run.get("messages").asInt()).isEqualTo(2 * 4);
        assertThat(run.get("bytes").asInt()).isEqualTo(2 * 6000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--engine=sweep", "--engine=events"})
    void aScenarioTakesAsLongOnOtherRanksAsByItself(String engine) throws IOException {
        JsonNode alone = first("compare", OWN, "--per-rank").at("/per_rank/finish_s");
        assertThat(first("compare", AROUND, "--per-rank", engine)
                        .at("/per_rank/finish_s")
                        .toString())
                .isEqualTo("[0,%s,0,%s,0,%s,0,%s]".formatted(alone.get(0), alone.get(1), alone.get(2), alone.get(3)));
    }

    @Test
    void aComponentsOwnCostIsFittedThroughTheCoupledRun() throws IOException {
        double time = first("compare", OWN, "--set=parameters.column=5us")
                .get("time_s")
                .asDouble();
        assertThat(run(
                                "calibrate",
                                AROUND + "parameters: {column: {fit: 2us}}\nmeasured: " + time + "s",
                                "--set=components.ice.parameters=[column]",
                                "--format=json")
                        .json()
                        .at("/parameters/0/value")
                        .asDouble())
                .isCloseTo(5e-6, withinPercentage(0.1));
    }

    @Test
    void scalingGrowsAllComponents() throws IOException {
        assertThat(run("scale", BY_HAND, "--ranks=5,10,20", "--format=json")
                        .json()
                        .findValues("time_s")
                        .get(1)
                        .asDouble())
                .isEqualTo(0.13);
    }

    @Test
    void inTheExampleTheIceHoldsUpTheAirUntilTheOceanSetsThePace() throws IOException {
        JsonNode air = Outputs.of("explain", "coupled", "--format=json").json().at("/variants/0/components/3");
        assertThat(air.get("name").asText() + " " + air.at("/causes/0/path").asText())
                .isEqualTo("atm ice/radiation");
        List<JsonNode> alone =
                Outputs.of("compare", "sea-ice", "--format=json").json().findValues("time_s");
        List<JsonNode> coupled =
                Outputs.of("compare", "coupled", "--format=json").json().findValues("time_s");
        assertThat(coupled.get(1).asDouble()).isCloseTo(0.05 + 45.0 / 64, within(1e-9));
        assertThat(coupled.get(0).asDouble() - coupled.get(1).asDouble())
                .isBetween(0.1, alone.get(0).asDouble() - alone.get(2).asDouble());
    }

    @Test
    void aRealReplayKeepsTheOrder() throws IOException {
        Programs.requireMpi("native");
        JsonNode run = first(
                "replay", BY_HAND, "--work=sleep", "--repeats=1", "--set=machine=ethernet", "--set=phases.2.bytes=1kB");
        assertThat(run.get("time_s").asDouble()).isGreaterThan(0.139);
    }

    @Test
    void anExportHasABarrierAmongTheRanksThatMeet() throws IOException {
        assertThat(run("export", BY_HAND, "--as=goal", "--set=steps=1").out().split("\nrank ")[5])
                .containsOnlyOnce("calc 50000000")
                .contains("send 1b to 0 tag 1")
                .doesNotContain("tag 4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        phases.1.run=sea | unknown component "sea"
        phases.5.at=2 | must be below every, which is 2
        phases.0.between=[atm] | two or more components
        components.ice.scenario=own.yaml | give one of time_per_day and scenario
        components.ice={ranks: 2, scenario: coupled} | cannot have components itself
        components.ice={ranks: 2} | needs a time_per_day or a scenario
        components.ice.variant=a | a scenario of its own
        components.ice.stride=1e9 | limit
        components.ocen.ranks=1 | no phase names this component; did you mean ocn?
        ranks=9 | the components end after 5 ranks
        phases.0.bytes=1kB | needs a machine with a network
        phases.1={compute: other} | no phase runs "ice"
        """)
    void whatIsWrongIsNamed(String setting, String message) throws IOException {
        assertThat(run("compare", BY_HAND, "--set=" + setting).err()).contains(message);
    }
}
