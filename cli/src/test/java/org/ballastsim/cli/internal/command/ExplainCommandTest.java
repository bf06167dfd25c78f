package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ballastsim.cli.internal.Outputs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainCommandTest {
    @TempDir
    Path folder;

    private Path scenario;

    @BeforeEach
    void writeScenario() throws IOException {
        scenario = Files.writeString(folder.resolve("s.yaml"), """
                name: a chain
                domain: {grid: [4, 2]}
                steps: 5
                phases:
                  - {compute: =work, cost: "if(i == 0, 1.5ms, 1ms)"}
                  - {halo: edges}
                machine: {network: {latency: 0, bandwidth: unlimited}}
                variants:
                  strips: {partitioner: {type: cartesian, layout: [4, 1]}}
                  rows: {partitioner: {type: cartesian, layout: [1, 2]}}
                """);
    }

    @Test
    void opensWithFindings() {
        assertThat(Outputs.of("explain", scenario).out().replaceAll("\\s+", " "))
                .startsWith("a chain, \"strips\": 4 ranks, 5 steps, 15.00 ms - Ranks wait for 20% of the run.")
                .contains(
                        "Uneven work in \"=work\" causes 100% of the waiting,"
                                + " all from rank 0 in the west (i 0, j 0-1).",
                        "Of all waiting, 58% is passed on", "travelled 1.8 ranks")
                .doesNotContain("Clock tree");
        assertThat(Outputs.of("explain", scenario, "--variant=rows").out()).contains("No rank waits.");
    }

    @Test
    void theDefaultTextFitsAScreen() {
        assertThat(Outputs.of("explain", "sea-ice", "--set=steps=2").out().lines())
                .hasSizeLessThanOrEqualTo(26)
                .allMatch(line -> line.length() <= 100);
    }

    @Test
    void saysWhenTheSlowSpotMoves() {
        assertThat(Outputs.of("explain", scenario, "--set=phases.0.cost=1ms * (i == step % 4)")
                        .out())
                .contains("The slow spot in \"=work\" moves");
    }

    @ParameterizedTest
    @CsvSource({
        "causes, Largest causes",
        "tree, Clock tree",
        "kinds, by kind of phase",
        "imbalance, Hot spots",
        "operations, Message sizes",
        "ranks, Who waits on whom"
    })
    void optionsBringTheOtherSections(String section, String title) {
        assertThat(Outputs.of("explain", scenario, "--show", section).out()).contains(title);
        assertThat(Outputs.of("explain", scenario, "--show=all", "--set=phases=[]")
                        .out())
                .contains(title, "takes no time");
    }

    @Test
    void printsJsonAndCsv() throws IOException {
        JsonNode variant = Outputs.of("explain", scenario, "--format=json", "--per-rank")
                .json()
                .at("/variants/0");
        assertThat(variant.at("/causes").toString())
                .isEqualTo("[{\"path\":\"=work\",\"rank\":0,\"short_term_s\":0.00125,\"long_term_s\":0.00175}]");
        assertThat(variant.at("/per_rank/indirect_wait_s").toString()).isEqualTo("[0,0,0.004,0.003]");
        assertThat(variant.at("/phases/0/critical_path_s").asDouble()).isEqualTo(0.015);
        assertThat(Outputs.of("explain", scenario, "--format=csv").out().lines())
                .hasSize(3)
                .anyMatch(row -> row.startsWith("'=work,compute,0.01,"));
        assertThat(Outputs.of("explain", scenario, "--format=csv", "--per-rank")
                        .out()
                        .lines())
                .hasSize(5)
                .contains("2,0.014,0.01,0.004,0,0.004,2");
    }

    @Test
    void aRefusalLeavesNoFileAndKeepsAnOldOne() throws IOException {
        Path page = Files.writeString(folder.resolve("old.html"), "old");
        assertThat(Outputs.of("explain", scenario, "--variant=strps", "--html", page)
                        .err())
                .contains("did you mean strips?");
        assertThat(Outputs.of("compare", scenario, "--set=phases.0.cost=1", "--html", folder.resolve("new.html"))
                        .status())
                .isEqualTo(2);
        assertThat(Outputs.of("compare", scenario, "--html", folder.resolve("none/new.html"))
                        .err())
                .contains("its folder does not exist");
        assertThat(Outputs.of("explain", scenario, "--html", scenario).err()).contains("it is an input");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("s.yaml", "old.html");
        assertThat(page).hasContent("old");
    }
}
