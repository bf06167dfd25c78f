package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ballastsim.cli.internal.Outputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdviseCommandTest {
    /** Two ranks, whose exchanges of s kB take 7 + s us. */
    private static final String PAIR = """
            domain: {grid: [40]}
            machine: {network: {latency: 5us, bandwidth: 1GB/s, overhead: 1us}}
            partitioner: {type: cartesian, layout: [2]}
            """;

    @TempDir
    Path folder;

    private Path pair(String rest) throws IOException {
        return Files.writeString(folder.resolve("s.yaml"), PAIR + rest);
    }

    private static JsonNode named(JsonNode trials, String change) {
        return trials.valueStream()
                .filter(trial -> trial.get("change").asText().equals(change))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void levelAggregationLeadsInTheOceanAndThePastedVariantTakesTheTimePromised() throws IOException {
        JsonNode advice = Outputs.of("advise", "ocean", "--format=json").json();
        assertThat(advice.get("changes")
                        .valueStream()
                        .limit(3)
                        .map(trial -> trial.get("change").asText()))
                .contains("{aggregate: neutral/levels}");
        Path pasted = Files.writeString(
                folder.resolve("s.yaml"),
                "extends: ocean\n" + advice.at("/best/yaml").asText());
        JsonNode variants =
                Outputs.of("compare", pasted, "--format=json").json().get("variants");
        assertThat(variants.findValues("time_s")).containsExactly(advice.get("time_s"), advice.at("/best/time_s"));
    }

    @Test
    void findsTheBestWidth() throws IOException {
        // A group of n repeats pays 7 us once, and n(n - 1) / 2 ghost cells of 1 us. Per repeat, that is least at 4.
        JsonNode advice = Outputs.of("advise", "--format=json", pair("""
                phases: [{region: r, repeat: 48, sequential: true,
                  phases: [{halo: h, bytes: 1}, {compute: w, cost: 1us}]}]
                """)).json();
        assertThat(named(advice.get("changes"), "{widen: r/h, by: 4}")
                        .get("time_s")
                        .asDouble())
                .isCloseTo(12 * (7.004 + 6 + 80) * 1e-6, within(1e-12));
        assertThat(named(advice.get("bounds"), "no latency").get("saving_s").asDouble())
                .isCloseTo(48 * 5e-6, within(1e-12));
        assertThat(named(advice.get("bounds"), "unlimited bandwidth")
                        .get("verdict")
                        .asText())
                .isEqualTo("will_not_matter");
    }

    @Test
    void saysWhenNothingWillMatterAndWhereTheWaitingMoves() throws IOException {
        Path scenario = pair("phases: [{compute: w, cost: 1s * (i == 0)}, {halo: h}, {barrier: b}]");
        assertThat(Outputs.of("advise", scenario).out().replaceAll("\\s+", " "))
                .contains(
                        "will not matter",
                        "With {remove: h}: its timer shows 500.0 ms, but 500.0 ms of waiting moves to \"b\".",
                        "balance: w 500.0 ms 50.0% 2.00x",
                        "No change to the communication is worth making.");
    }

    @Test
    void namesThatYamlWouldMisreadArePastedInQuotes() throws IOException {
        String phases = "phases: [{region: 'a, b: #c', repeat: 9, phases: [{halo: \"it's\"}]}]\n";
        JsonNode advice = Outputs.of("advise", pair(phases), "--format=json").json();
        JsonNode pasted = Outputs.of(
                        "compare", pair(phases + advice.at("/best/yaml").asText()), "--format=json")
                .json();
        assertThat(pasted.at("/variants/1/time_s").asDouble()).isCloseTo(7.072e-6, within(1e-12));
    }

    @Test
    void theCsvHasARowForEachTrial() throws IOException {
        assertThat(Outputs.of("advise", pair("phases: [{halo: h, repeat: 2, bytes: 1000}]"), "--format=csv")
                        .out()
                        .lines())
                .startsWith("kind,change,time_s,saving_s,speedup,verdict")
                .anyMatch(row -> row.startsWith("change,{aggregate: h},9.0E-6,"));
    }

    @Test
    void aRingOfManyRanksIsNotSimulatedForAFewBytes() throws IOException {
        JsonNode advice = Outputs.of(
                        "advise", pair("phases: [{allreduce: c}]"), "--format=json", "--set=partitioner.layout=[40]")
                .json();
        assertThat(advice.at("/skipped/0").asText()).contains("use: ring", "78 rounds");
    }
}
