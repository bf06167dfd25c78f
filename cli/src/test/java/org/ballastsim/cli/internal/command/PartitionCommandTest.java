package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.Outputs;
import org.ballastsim.cli.internal.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PartitionCommandTest {
    /** An ocean with a continent in it. It has no phases and no machine. */
    private static final String WORLD = """
            domain: {grid: [30, 22], boundary: {x: cyclic, y: tripole}, mask: not (i > 3 and i < 22 and j < 13)}
            fields: {latitude: 4 * j}
            """;

    @TempDir
    Path folder;

    private Outputs partition(String text, Object... options) throws IOException {
        return Outputs.of(Stream.concat(
                        Stream.of("partition", Files.writeString(folder.resolve("s.yaml"), text)),
                        Arrays.stream(options))
                .toArray());
    }

    private String owners(String partitioner) throws IOException {
        Outputs run = partition(WORLD + partitioner, "--as=ranks");
        assertThat(run.status()).as(run.err()).isZero();
        return run.out();
    }

    private String written(String partitioner, String form) throws IOException {
        Outputs run = partition(WORLD + partitioner, "--as", form, "-o", folder.resolve("written"));
        assertThat(run.status()).as(run.err()).isZero();
        return run.out();
    }

    @Test
    void countsWhatWasWorkedByHand() throws IOException {
        // Six blocks of 2 x 2 in a row, of which the last is land, go to the ranks 0 1 0 1 0. Only cell 0 works.
        JsonNode variant = partition("""
                domain: {grid: [12, 2], mask: i < 9}
                steps: 4
                phases: [{compute: w, cost: 1s * step * (cell == 0), repeat: 3, every: 2}]
                ranks: 2
                partitioner: {type: cice, block: [2, 2], distribution_type: roundrobin}
                """, "--format=json", "--per-rank").json().at("/variants/0");
        Map.of(
                        "edge_cut",
                        8,
                        "halo_cells",
                        16,
                        "halo_messages",
                        2,
                        "blocks",
                        5,
                        "max_blocks",
                        3,
                        "dropped_land",
                        4,
                        "pieces",
                        5,
                        "split_ranks",
                        2,
                        "empty_ranks",
                        0)
                .forEach((key, value) ->
                        assertThat(variant.get(key).asInt()).as(key).isEqualTo(value));
        assertThat(variant.at("/per_rank/wet_cells")).hasToString("[10,8]");
        assertThat(variant.at("/phases/0"))
                .hasToString("{\"path\":\"w\",\"min_s\":0,\"mean_s\":3,\"max_s\":6,\"balance\":0.5}");
    }

    @Test
    void blocksThatTouchAreOnePieceAndAFailureIsListed() throws IOException {
        Outputs run = partition("""
                domain: {grid: [12, 2]}
                ranks: 2
                variants:
                  a: {partitioner: {type: hilbert, block: [2, 2]}}
                  b: {partitioner: {type: fms, layout: [13, 1]}}
                """);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).containsPattern("\npieces +2\n").contains("\"b\" could not be made");
    }

    @Test
    void ranksReadBack() throws IOException {
        String original = "ranks: 7\npartitioner: {type: hilbert, block: [4, 4]}";
        written(original, "ranks");
        assertThat(owners("partitioner: {type: file, file: written}"))
                .isEqualTo(owners(original))
                .contains("-1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ranks: 12\npartitioner: {type: fms, mask_table: auto}",
                "partitioner: {type: cartesian, layout: [5, 2]}"
            })
    void aMaskTableReadsBack(String original) throws IOException {
        assertThat(written(original, "mask_table")).startsWith("LAYOUT = ");
        assertThat(owners("partitioner: {type: fms, mask_table: written}")).isEqualTo(owners(original));
    }

    @Test
    void nemosLayoutReadsBack() throws IOException {
        String original = "ranks: 14\npartitioner: nemo";
        String ranks = written(original, "nemo").replaceAll("(?s)Run it on (\\d+).*", "$1");
        String layout = Files.readString(folder.resolve("written"))
                .replaceAll("(?s).*jpni += (\\d+).*jpnj += (\\d+).*", "[$1, $2]");
        assertThat(owners("ranks: " + ranks + "\npartitioner: {type: nemo, layout: " + layout + "}"))
                .isEqualTo(owners(original));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cartesian",
                "sectrobin, grid_ice: C",
                "rake, distribution_wght: blockall, processor_shape: square-pop"
            })
    void cicesNamelistReadsBack(String distribution) throws IOException {
        String original = "ranks: 6\npartitioner: {type: cice, block: [3, 4], distribution_type: " + distribution + "}";
        written(original, "cice");
        Path kmt = Files.write(
                folder.resolve("kmt"),
                owners("ranks: 1\npartitioner: hilbert")
                        .lines()
                        .map(rank -> rank.equals("0") ? "1" : "0")
                        .toList());
        Outputs init =
                Outputs.of("init", "--from", folder.resolve("written"), "--kmt", kmt, "-o", folder.resolve("new.yaml"));
        assertThat(init.err()).doesNotContain("max_blocks");
        assertThat(Outputs.of("partition", folder.resolve("new.yaml"), "--as=ranks")
                        .out())
                .isEqualTo(owners(original));
    }

    @Test
    void gpmetisCutsTheWrittenGraphAsThePartitionerDoes() throws Exception {
        Path gpmetis = Programs.require("metis", "gpmetis");
        String original = "ranks: 5\npartitioner: {type: metis, weight: [1, 0.1 * (j > 17)]}";
        written(original, "metis");
        assertThat(new ProcessBuilder(gpmetis.toString(), "written", "5")
                        .directory(folder.toFile())
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor())
                .isZero();
        assertThat(owners("partitioner: {type: file, file: written.part.5}")).isEqualTo(owners(original));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            metis | gpmetis | [1, j > 17] | 2
            scotch | scotch_gpart | 1 + j / 7 | 1
            """)
    void theRealProgramsBalanceTheirWeights(String type, String program, String weights, int kinds) throws IOException {
        Programs.require(type, program);
        List<String> costs = List.of(weights.replaceAll("[\\[\\]]", "").split(", "));
        String phases = costs.stream()
                .map(cost -> "{compute: c" + costs.indexOf(cost) + ", cost: 1us * (" + cost + ")}")
                .collect(Collectors.joining(", "));
        JsonNode variant = partition(
                        WORLD + "ranks: 4\nphases: [" + phases + "]\npartitioner: {type: " + type + ", weight: "
                                + weights + "}",
                        "--format=json")
                .json()
                .at("/variants/0");
        assertThat(variant.findValues("balance")).hasSize(kinds).allMatch(balance -> balance.asDouble() > 0.9);
        assertThat(variant.get("edge_cut").asInt()).isBetween(20, 120);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hilbert | cice | none of CICE's distributions
            hilbert | mask_table | not a layout of rectangles
            cartesian | mask_table | FMS cuts a layout of
            fms | nemo | NEMO cuts or numbers
            """)
    void aFormThatCannotExpressThePartitionIsRefused(String partitioner, String form, String message)
            throws IOException {
        Outputs run = partition(
                WORLD + "ranks: 16\npartitioner: " + partitioner, "--as", form, "-o", folder.resolve("written"));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(folder.resolve("written")).doesNotExist();
    }
}
