package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.ballastsim.cli.internal.Outputs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompareCommandTest {
    @TempDir
    Path folder;

    private Path scenario;

    /** Even work is 4 us, and the swap 8. Rectangles have 5 and 3 us: rank 1 awaits from 4, and so waits 1. */
    @BeforeEach
    void writeScenario() throws IOException {
        scenario = Files.writeString(folder.resolve("s.yaml"), """
                name: a row
                domain: {grid: [5]}
                phases:
                  - {compute: work, cost: "if(i == 0, 4us, 1us)"}
                  - {halo: swap, bytes: 1000}
                machine: {network: {latency: 5us, bandwidth: 1GB/s, overhead: 1us}}
                ranks: 2
                variants:
                  rectangles: {partitioner: cartesian}
                  even: {partitioner: hilbert}
                """);
    }

    @Test
    void printsATable() {
        assertThat(Outputs.of("compare", scenario)).isEqualTo(new Outputs(0, """
                a row: 1 step

                variant     ranks      time  speedup   compute   waiting  transfer  messages    data
                rectangles      2  13.00 us    1.00x  4.000 us  500.0 ns  7.500 us         2  2.0 kB
                even            2  12.00 us    1.08x  4.000 us       0 s  8.000 us         2  2.0 kB
                bound           2  4.000 us    3.25x

                Compute, waiting and transfer are means over ranks.
                The bound is the work of "rectangles" in perfect balance, with free communication.
                """, ""));
    }

    @Test
    void printsJsonThatIsTheSameFromBothEnginesInAnyLocale() throws IOException {
        Outputs sweep = Outputs.of("compare", scenario, "--format", "json", "--per-rank");
        JsonNode first = sweep.json().at("/variants/0");
        assertThat(first.fieldNames())
                .toIterable()
                .containsExactly(
                        "name",
                        "ranks",
                        "steps",
                        "time_s",
                        "speedup",
                        "messages",
                        "bytes",
                        "compute_s",
                        "wait_s",
                        "transfer_s",
                        "per_rank");
        assertThat(first.at("/per_rank/finish_s").toString()).isEqualTo("[1.1E-5,1.3E-5]");
        assertThat(sweep.json().at("/bound/time_s").asDouble()).isEqualTo(4e-6);
        Outputs text = Outputs.of("compare", scenario);
        Locale usual = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR"));
            assertThat(Outputs.of("compare", scenario, "--format=JSON", "--per-rank", "--engine=events"))
                    .isEqualTo(sweep);
            assertThat(Outputs.of("compare", scenario)).isEqualTo(text);
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void aRatioWithNothingToDivideByIsNull() throws IOException {
        JsonNode json = Outputs.of("compare", scenario, "--format=json", "--set=phases=[]", "--set=step_length=1h")
                .json();
        assertThat(List.of(json.at("/variants/0/speedup"), json.at("/variants/0/sypd"), json.at("/bound/speedup")))
                .allMatch(JsonNode::isNull);
    }

    @Test
    void namesStayTextInCsvAndInTheTerminal() {
        String variants =
                "--set=variants={'=SUM(1,\"2\")': {partitioner: hilbert}, \"\\e[2J\": {partitioner: hilbert}}";
        assertThat(Outputs.of("compare", scenario, variants, "--format=csv")
                        .out()
                        .lines()
                        .limit(2))
                .containsExactly(
                        "name,ranks,steps,time_s,speedup,messages,bytes,compute_s,wait_s,transfer_s,sypd,"
                                + "speedup_low,speedup_high,byte_hops,off_node_max_bytes,off_node_mean_bytes,"
                                + "off_node_min_bytes,rebalances,moved_cells,bound_time_s,bound_speedup,error",
                        "\"'=SUM(1,\"\"2\"\")\",2,1,1.2E-5,1,2,2000,4.0E-6,0,8.0E-6,,,,,,,,,,4.0E-6,3,");
        assertThat(Outputs.of("compare", scenario, variants).out())
                .contains("\\x1b[2J")
                .doesNotContain("\u001b");
    }

    @Test
    void givesARowForEachRank() {
        assertThat(Outputs.of("compare", scenario, "--format=csv", "--per-rank")
                        .out()
                        .lines())
                .hasSize(5)
                .contains("rectangles,1,1.3E-5,3.0E-6,1.0E-6,9.0E-6,");
        assertThat(Outputs.of("compare", scenario, "--per-rank").out())
                .contains("even, by rank", "   1  13.00 us  3.000 us  1.000 us  9.000 us");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "csv"})
    void aVariantThatCannotRunIsListedAndSetsTheStatus(String format) {
        Outputs run = Outputs.of("compare", scenario, "--format", format, "--set", "variants.rectangles.ranks=7");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).contains("rectangles", "no layout of 7 ranks", "even");
        assertThat(run.err()).hasLineCount(1).contains("variant \"rectangles\"", "s.yaml:9");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            compar sea-ice | did you mean compare?
            compare | SCENARIO
            compare seaice | did you mean sea-ice?
            compare missing.yaml | missing.yaml: there is no such file
            compare sea-ice --fromat json | did you mean --format?
            compare sea-ice --engine event | did you mean events?
            compare sea-ice --set steps | expected KEY=VALUE
            compare sea-ice --set column=1us | did you mean parameters.column?
            compare sea-ice --set parameters.colum=1us | did you mean column?
            compare sea-ice --set variants.rectangles.partitioner=hilbret | did you mean hilbert?
            """)
    void badInputIsOneLineAndStatusTwo(String command, String message) {
        Outputs run = Outputs.of((Object[]) command.split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("ballast: ").hasLineCount(1).contains(message);
    }

    @Test
    void listsWhatAScenarioCanName() throws IOException {
        assertThat(Outputs.of("list").out())
                .contains("sea-ice", "hilbert", "keys: weight, block, max_blocks", "region", "float64le");
        assertThat(Outputs.of("list", "--format=json")
                        .json()
                        .at("/partitioners")
                        .findValuesAsText("name"))
                .containsExactly(
                        "cartesian",
                        "hilbert",
                        "morton",
                        "bisection",
                        "tuned",
                        "metis",
                        "scotch",
                        "cice",
                        "fms",
                        "mitgcm",
                        "mpas",
                        "nemo",
                        "roms",
                        "wrf",
                        "file");
        assertThat(Outputs.of("list", "--format=csv").out()).contains("phases,stencil,");
    }
}
