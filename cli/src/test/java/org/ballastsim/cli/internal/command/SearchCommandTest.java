package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.Outputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Searches through the command line. The tests of the launcher use its scenario too. */
public class SearchCommandTest {
    public static final String ICE = """
            domain: {grid: [24, 36], boundary: {x: cyclic}, mask: not (i < 12 and j > 8 and j < 27)}
            phases:
              - {compute: columns, cost: wet * (1us + 30us * (j > 26)), per_patch: 5us}
              - {halo: state, repeat: 10}
            machine: {ranks_per_node: 4, network: {latency: 2us, bandwidth: 1GB/s, overhead: 1us}}
            fields: {latitude: 5 * j - 88}
            ranks: 8
            partitioner: {type: cice, block: [6, 18]}
            """;

    @TempDir
    Path folder;

    private Outputs run(String command, Object... options) throws IOException {
        Path scenario = Files.writeString(folder.resolve("s.yaml"), ICE);
        return Outputs.of(Stream.concat(Stream.of(command, scenario), Arrays.stream(options))
                .toArray());
    }

    private JsonNode search(Object... options) throws IOException {
        Outputs run = run(
                "search",
                Stream.concat(Stream.of("--format=json"), Arrays.stream(options))
                        .toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return run.json();
    }

    @ParameterizedTest
    @ValueSource(strings = {"time", "node_hours"})
    void pruningLosesNoWinner(String goal) throws IOException {
        JsonNode pruned = search("--nodes=2", "--goal=" + goal, "--top=3");
        JsonNode all = search("--nodes=2", "--goal=" + goal, "--top=100000");
        assertThat(pruned.get("pruned").asInt()).isGreaterThan(100);
        assertThat(all.get("pruned").asInt()).isZero();
        assertThat(all.get("best")).startsWith(pruned.at("/best/0"), pruned.at("/best/1"), pruned.at("/best/2"));
        assertThat(pruned.get("trade_off")).isEqualTo(all.get("trade_off"));
    }

    @Test
    void shardsMergeToTheSameResult() throws IOException {
        List<Object> merge = new ArrayList<>(List.of("--nodes=2", "--merge"));
        for (int shard = 0; shard < 3; shard++) {
            merge.add(Files.writeString(
                    folder.resolve(shard + ".json"),
                    search("--nodes=2", "--shard=" + shard + "/3").toString()));
        }
        JsonNode whole = search("--nodes=2");
        JsonNode merged = search(merge.toArray());
        assertThat(List.of("best", "trade_off", "candidates", "illegal"))
                .allSatisfy(key -> assertThat(merged.get(key)).isEqualTo(whole.get(key)));
        assertThat(run("search", merge.subList(0, 4).toArray()).err()).contains("shards of 3 are missing: 2");
        merge.set(0, "--nodes=3");
        assertThat(run("search", merge.toArray()).err()).contains("another search");
    }

    @Test
    void theWinnerIsWrittenForItsModelAndRunsAsPredicted() throws IOException {
        Path namelist = folder.resolve("winner.nml");
        JsonNode best = search("-o" + namelist).at("/best/0");
        List<String> options = new ArrayList<>(List.of("--format=json"));
        best.get("settings")
                .properties()
                .forEach(key -> options.add(
                        "--set=" + key.getKey() + "=" + key.getValue().asText()));
        assertThat(run("compare", options.toArray()).json().at("/variants/0/time_s"))
                .isEqualTo(best.get("time_s"));
        assertThat(best.get("speedup").asDouble()).isGreaterThan(1);
        options.set(0, "--as=cice");
        assertThat(namelist).hasContent(run("partition", options.toArray()).out());
    }

    @Test
    void illegalCandidatesAreCountedWithTheirReason() throws IOException {
        JsonNode json = search(
                "--set=partitioner={type: cartesian, layout: [4, 2]}",
                "--vary=partitioner.layout=[[2, 4], [3, 4], [4, 4], [8, 1]]",
                "--vary=machine.call=0,1us");
        assertThat(json.get("candidates").asInt()).isEqualTo(8);
        assertThat(json.get("illegal").asInt()).isEqualTo(4);
        assertThat(json.at("/refusals/0/example").asText()).contains("the budget has 8");
    }

    @Test
    void idleCoresAndOtherComponentsAreCharged() throws IOException {
        JsonNode best = search(
                        "--ranks=11",
                        "--other-ranks=2",
                        "--set=partitioner=hilbert",
                        "--vary=partitioner=[hilbert, bisection]")
                .at("/best/0");
        assertThat(List.of("ranks", "nodes", "idle_cores").stream()
                        .map(key -> best.get(key).asInt()))
                .containsExactly(9, 3, 1);
        assertThat(best.get("node_hours").asDouble())
                .isCloseTo(3 * best.get("time_s").asDouble() / 3600, within(1e-15));
    }

    @Test
    void nearlyEqualResultsTie() throws IOException {
        assertThat(search("--vary=machine.call=0,1ns,1ms").get("best").findValuesAsText("tie"))
                .containsExactly("true", "true", "false");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fms", "nemo"})
    void layoutsMayHaveMoreTilesThanRanksWhereLandIsLeftOut(String model) throws IOException {
        JsonNode json = search("--set=partitioner=" + model, "--set=ranks=24", "--top=1000", "--set=search.ranks=48");
        assertThat(json.get("best"))
                .allMatch(entry -> entry.get("ranks").asInt() <= 48)
                .anyMatch(entry -> Pattern.compile("\\d+")
                                .matcher(entry.get("settings").toString())
                                .results()
                                .mapToInt(side -> Integer.parseInt(side.group()))
                                .reduce(1, Math::multiplyExact)
                        > 48);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --shard=4/3          | is not a shard
            --goal=tim           | time
            --other-ranks=-1     | other_ranks
            --vary=steps=auto    | list the values
            --vary=rankz=[1, 2]  | ranks
            """)
    void badRequestsAreRefused(String option, String message) throws IOException {
        Outputs run = run("search", option);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    @Test
    void tilesNarrowerThanAHaloAreIllegal() throws IOException {
        JsonNode json = search(
                "--set=partitioner=fms", "--set=phases.state.width=4", "--vary=partitioner.layout=[8, 1],[2, 4]");
        assertThat(json.at("/refusals/0/example").asText()).contains("3 cells across", "4 wide");
        assertThat(json.get("best")).hasSize(1);
        assertThat(run("search", "--set=partitioner=fms", "--set=phases.state.width=2")
                        .err())
                .contains("mask_halo: 2");
    }
}
