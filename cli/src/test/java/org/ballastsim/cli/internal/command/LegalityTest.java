package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.Outputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No setting that stops a model is written or offered, and a scenario that has one still runs. */
class LegalityTest {
    private static final String STEP = """
            phases: [{compute: work, cost: 1us + 9us * wet * (j > 5), per_patch: 3us}, {halo: update, repeat: 3}]
            machine: {ranks_per_node: 4, network: {latency: 2us, bandwidth: 1GB/s}}
            """;

    @TempDir
    Path folder;

    private Outputs run(String command, String keys, Object... options) throws IOException {
        Path scenario = Files.writeString(folder.resolve("s.yaml"), STEP + keys);
        return Outputs.of(Stream.concat(Stream.of(command, scenario), Arrays.stream(options))
                .toArray());
    }

    private static String scenario(String grid, String top, String mask, String ranks, String partitioner) {
        return "domain: {grid: [" + grid + "], boundary: {x: cyclic, y: " + top + "}, mask: "
                + Objects.requireNonNullElse(mask, "1") + "}\n" + (ranks == null ? "" : "ranks: " + ranks + "\n")
                + "partitioner: {type: " + partitioner + "}\n";
    }

    private static String form(String partitioner) {
        return "--as=" + partitioner.replaceFirst(",.*", "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8, 7 | tripole | | 2 | cice, block: [4, 3] | have 1 row, and it needs 2
            8, 8 | tripoleT | | 2 | cice, block: [4, 3] | have 2 rows, and it needs 3
            9, 8 | tripole | | 3 | cice, block: [3, 4] | an even number
            8, 8 | closed | | 2 | cice, block: [4, 4], version: 6.3.1, grid_ice: C | came with 6.4.0
            8, 8 | closed | | 2 | cice, block: [4, 4], version: 5, distribution_type: spiralcenter | no \
            distribution_type
            8, 8 | closed | | 8 | cice, block: [4, 4], version: 6.4.1, distribution_type: rake, distribution_wght: \
            block | without a block
            9, 8 | closed | | 2 | cice, block: [3, 4], version: 6.1.4, distribution_type: spacecurve | common factor
            9, 8 | tripole | | | fms, layout: [3, 2] | an even number
            8, 8 | tripole | | | fms, layout: [5, 2] | do not mirror
            8, 8 | tripoleT | | | fms, layout: [2, 2] | write the boundary as tripole
            8, 8 | closed | | | fms, layout: [5, 1], version: mom6 | at least 2 cells across
            10, 8 | tripole | | | fms, layout: [2, 2], version: mom6 | a multiple of 4
            16, 8 | tripole | | | fms, layout: [5, 2], version: mom6 | do not mirror
            9, 8 | closed | | 2 | cice, block: [4, 4], version: 6.1.4 | 1 cell across
            8, 8 | tripole | | | fms, layout: [4, 1], version: mom6 | its usual halo
            12, 12 | tripole | | | nemo, layout: [4, 1], version: 4.0 | neighbours across the fold
            8, 8 | closed | | | nemo, layout: [2, 2], nn_hls: 2, version: 4.0 | cannot be above 1
            8, 13 | tripole | j == 0 or j == 12 | 2 | nemo, layout: [1, 4], nn_hls: 2 | keeps 3 of the 1 x 4
            """)
    void aSettingThatStopsTheModelRunsWithAWarningAndIsNotWritten(
            String grid, String top, String mask, String ranks, String partitioner, String reason) throws IOException {
        String keys = scenario(grid, top, mask, ranks, partitioner);
        Outputs compared = run("compare", keys);
        assertThat(compared.status()).as(compared.err()).isZero();
        assertThat(compared.err()).contains("would stop", reason);
        Outputs written = run("partition", keys, form(partitioner), "-o", folder.resolve("out"));
        assertThat(written.status()).isEqualTo(2);
        assertThat(written.err().lines().filter(line -> !line.contains("warning")))
                .singleElement()
                .asString()
                .contains(reason);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8, 8 | tripole | | 2 | cice, block: [4, 3] | The rules of CICE 6.6.3 are assumed
            8, 7 | tripole | j < 6 | 2 | cice, block: [4, 3] | block_size_y = 3
            8, 8 | closed | j > 3 | 2 | cice, block: [2, 4], processor_shape: slenderX1 | = 2 ! CICE 6.2.0 to 6.5.0 \
            needs 4
            8, 8 | closed | j > 3 | 2 | cice, block: [2, 4], processor_shape: slenderX1, version: 6.4.0 | max_blocks = 4
            16, 8 | tripole | | | fms, layout: [5, 2] | MOM6 would stop: 5 columns
            16, 16 | tripole | j < 3 or (i == 1 and j < 14) | | fms, layout: [4, 2], mask_table: auto | masked while \
            its mirror image runs
            16, 16 | tripole | j < 3 | | fms, layout: [2, 4], mask_table: auto, version: mom6 | Run it on 6 ranks
            16, 16 | closed | j < 3 | | fms, layout: [2, 4], mask_table: auto | keep a halo of 2
            8, 8 | closed | | | nemo, layout: [5, 1] | NEMO 5.0 would stop
            8, 8 | closed | | | nemo, layout: [2, 2], version: 5 | nn_hls = 2
            8, 13 | tripole | j == 0 or j == 12 | | nemo, layout: [1, 4], nn_hls: 2 | Run it on 3 ranks
            """)
    void whatIsWrittenSaysWhichVersionItSuits(
            String grid, String top, String mask, String ranks, String partitioner, String said) throws IOException {
        Outputs written = run("partition", scenario(grid, top, mask, ranks, partitioner), form(partitioner));
        assertThat(written.status()).as(written.err()).isZero();
        assertThat((written.out() + written.err()).replaceAll(" +", " ")).contains(said);
    }

    @Test
    void aRankWithNoCellIsWarnedOf() throws IOException {
        Files.writeString(folder.resolve("part"), "0\n2\n2\n");
        assertThat(run("partition", "domain: {grid: [3]}\npartitioner: {type: file, file: part}", "--as=ranks")
                        .err())
                .contains("1 rank of 3 would get no cell");
    }

    /** Each model gets random grids, coasts, folds, budgets and versions, and its four best are followed up. */
    @ParameterizedTest
    @CsvSource({"cice, 6.6.3 6.5.0 6.1.4", "fms, fms mom5 mom6", "nemo, 4.0 4.2 5.0"})
    void whateverASearchOffersIsLegalAndReadsBackToTheSameTime(String model, String versions) throws IOException {
        var random = new Random(13);
        int offers = 0;
        int refusals = 0;
        for (int trial = 0; trial < 12; trial++) {
            String top = List.of("closed", "tripole", model.equals("fms") ? "tripole" : "tripoleT")
                    .get(random.nextInt(3));
            int[] size = {4 * random.nextInt(3, 7), random.nextInt(11, 24)};
            String mask = "(i * " + random.nextInt(1, 4) + " + j * " + random.nextInt(1, 4) + ") % 40 < "
                    + random.nextInt(18, 40);
            String domain = "domain: {grid: [" + size[0] + ", " + size[1] + "], boundary: {x: cyclic, y: " + top
                    + "}, mask: " + mask + "}\n" + "fields: {latitude: 7 * j - 70}\n";
            String type = "type: " + model + ", version: " + versions.split(" ")[trial % 3];
            String today =
                    domain + "ranks: 4\npartitioner: {" + type + (model.equals("cice") ? ", block: [4, 4]}" : "}");
            JsonNode found = run("search", today, "--ranks=" + random.nextInt(4, 15), "--top=4", "--format=json")
                    .json();
            refusals += found.get("illegal").asInt();
            for (int n = 0; n < Math.min(4, found.get("best").size()); n++, offers++) {
                followUp(found.get("best").get(n), model, domain, type, top, size);
            }
        }
        assertThat(offers).isGreaterThan(30);
        // NEMO's layouts are sifted before they become candidates.
        assertThat(refusals > 0 || model.equals("nemo")).isTrue();
    }

    private void followUp(JsonNode offer, String model, String domain, String type, String top, int[] size)
            throws IOException {
        String settings = offer.get("settings").properties().stream()
                .map(entry -> ", " + entry.getKey().replace("partitioner.", "") + ": "
                        + entry.getValue().asText())
                .collect(Collectors.joining());
        String offered = domain + "ranks: " + offer.get("ranks") + "\npartitioner: {" + type + settings
                + (model.equals("fms") ? ", mask_table: auto}" : "}");
        Outputs written = run("partition", offered, "--as=" + model, "-o", folder.resolve("out"));
        assertThat(written.status()).as(offered + written.err()).isZero();
        String text = Files.readString(folder.resolve("out"));
        UnaryOperator<String> value = key -> Pattern.compile(key + " *= *'?([\\w-]+)")
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        String readBack = switch (model) {
            case "fms" -> "partitioner: {" + type + ", mask_table: out}";
            case "nemo" ->
                "ranks: " + written.out().replaceAll("(?s)Run it on (\\d+).*", "$1") + "\npartitioner: {" + type
                        + ", layout: [" + value.apply("jpni") + ", " + value.apply("jpnj") + "]}";
            default ->
                "ranks: " + value.apply("nprocs") + "\npartitioner: {" + type + ", block: ["
                        + value.apply("block_size_x") + ", "
                        + value.apply("block_size_y") + "]"
                        + Stream.of("max_blocks", "distribution_type", "distribution_wght", "processor_shape")
                                .map(key -> ", " + key + ": " + value.apply(key))
                                .collect(Collectors.joining())
                        + "}";
        };
        Outputs compared = run("compare", domain + readBack, "--format=json");
        assertThat(compared.err()).as(offered).doesNotContain("stop");
        assertThat(compared.json().at("/variants/0/time_s")).as(offered).isEqualTo(offer.get("time_s"));
        if (model.equals("cice") && !top.equals("closed")) {
            // The one rule that is easy to work out here as well: the rows at the fold, unless they are all land.
            int rows = (size[1] - 1) % Integer.parseInt(value.apply("block_size_y")) + 1;
            String owners = run("partition", offered, "--as=ranks").out();
            boolean kept = owners.lines().skip((long) size[0] * (size[1] - 1)).anyMatch(rank -> !rank.equals("-1"));
            assertThat(!kept || rows >= (top.equals("tripole") ? 2 : 3))
                    .as(offered)
                    .isTrue();
        }
    }
}
