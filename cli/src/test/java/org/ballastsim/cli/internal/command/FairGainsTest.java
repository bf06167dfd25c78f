package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.Outputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The studies show no gain that is not there. Unless a test says otherwise, 12 cells in a row lie on two ranks. */
class FairGainsTest {
    private static final String ROW = "domain: {grid: [12]}\nranks: 2\npartitioner: cartesian\n";
    private static final String SLOW = "machine: {network: {latency: 1ms, bandwidth: unlimited}}\n";
    private static final String EVEN = "domain: {grid: [8, 8]}\nranks: 4\nphases: [{compute: work, cost: 1ms}]\n";
    private static final String BLOCKS = "partitioner: {type: cice, block: [2, 2], distribution_type: roundrobin}\n";
    private static final String ICE =
            "parameters: {ice: {fit: 1ms}}\nphases: [{compute: work, cost: 1ms + ice * (i < 3)}]\n";

    @TempDir
    Path folder;

    private Outputs run(String command, String yaml, Object... options) throws IOException {
        Path scenario = Files.writeString(folder.resolve("s.yaml"), yaml);
        Outputs run = Outputs.of(Stream.concat(Stream.of(command, scenario), Arrays.stream(options))
                .toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return run;
    }

    private double figure(String pointer, String command, String yaml, Object... options) throws IOException {
        JsonNode value = run(
                        command,
                        yaml,
                        Stream.concat(Stream.of("--format=json"), Arrays.stream(options))
                                .toArray())
                .json()
                .at(pointer);
        assertThat(value.isNumber()).as(pointer).isTrue();
        return value.asDouble();
    }

    private String fitted() throws IOException {
        return Files.readString(folder.resolve("fitted.yaml"));
    }

    @Test
    void aHeldOutRunIsBalancedByTheFittedCosts() throws IOException {
        // The ice is fitted as 8 ms. The best cut then gives one rank two icy cells, and the other 9 + 9 ms.
        String yaml = ROW + ICE
                + "variants: {today: {measured: 30ms}, balanced: {partitioner:"
                + " bisection, measured: {total: 1s, holdout: true}}}";
        assertThat(figure("/variants/1/time_s", "calibrate", yaml, "-o", folder.resolve("fitted.yaml")))
                .isCloseTo(0.018, within(1e-6));
        assertThat(figure("/variants/1/time_s", "compare", fitted())).isCloseTo(0.018, within(1e-6));
    }

    @Test
    void aMeasuredPartitionThatMovesIsFittedAgain() throws IOException {
        String yaml = ROW.replace("cartesian", "bisection") + ICE + "measured: 40ms";
        assertThat(run("calibrate", yaml, "-o", folder.resolve("fitted.yaml")).err())
                .contains("moves with the fitted costs");
        assertThat(figure("/variants/0/time_s", "compare", fitted())).isCloseTo(0.040, within(1e-6));
    }

    @Test
    void everyStudyOfAFittedFileSaysWhatWasNotDetermined() throws IOException {
        run(
                "calibrate",
                ROW + SLOW.replace("1ms", "lag") + "parameters: {column: {fit: 1ms}, lag: {fit: 1ms}}\nmeasured: 30ms\n"
                        + "phases: [{compute: work, cost: column}, {halo: update, repeat: 6}]",
                "-o",
                folder.resolve("fitted.yaml"));
        for (String command : List.of("compare", "advise", "explain", "scale", "place")) {
            assertThat(run(command, fitted()).err()).contains("did not determine column, lag");
        }
        assertThat(run("compare", fitted(), "--set=parameters.lag=1ms").err()).contains("did not determine column, so");
    }

    @ParameterizedTest
    @ValueSource(strings = {"variants: {today: {measured: 12ms}}", "measured: 12ms"})
    void nobodyHasMeasuredTheAdvisedVariant(String measured) throws IOException {
        String yaml = ROW + SLOW
                + "parameters: {column: {fit: 3ms}}\nphases: [{compute: work,"
                + " cost: column}, {halo: update, repeat: 6}]\n";
        String advice = run("advise", yaml + measured, "--format=json")
                .json()
                .at("/best/yaml")
                .asText();
        String pasted = yaml + (measured.startsWith("measured") ? measured + "\n" : "") + advice;
        assertThat(figure("/parameters/0/value", "calibrate", pasted)).isCloseTo(0.001, within(1e-8));
    }

    @Test
    void adviceIsPlacedAsCompareWouldPlaceIt() throws IOException {
        String yaml = """
                domain: {grid: [4, 4]}
                partitioner: {type: cartesian, layout: [2, 2]}
                placement: optimised
                machine: {ranks_per_node: 2, network: {latency: 1ms, bandwidth: 1MB/s}, node: {latency: 0, bandwidth: \
                unlimited}}
                phases:
                  - {halo: often, repeat: 8, where: i == 0, corners: false}
                  - {halo: heavy, bytes: 4000, where: j == 0, corners: false}
                """;
        JsonNode best = run("advise", yaml, "--format=json").json().get("best");
        assertThat(figure(
                        "/variants/1/speedup",
                        "compare",
                        yaml + best.get("yaml").asText()))
                .isEqualTo(best.get("speedup").asDouble())
                .isGreaterThan(2);
    }

    @Test
    void aChangeThatWillNotMatterIsNotAdvised() throws IOException {
        String advice = run(
                        "advise",
                        ROW + SLOW
                                + "phases: [{compute: work, cost: 25ms}, {allreduce:"
                                + " sums, repeat: 9}, {halo: pair, repeat: 2}]")
                .out();
        assertThat(advice).containsPattern("aggregate: pair.*will not matter");
        assertThat(advice.substring(advice.indexOf("To try it")))
                .contains("aggregate: sums")
                .doesNotContain("pair");
    }

    @Test
    void noLawOfATimeFallsToZero() throws IOException {
        Path runs = Files.writeString(
                folder.resolve("runs.txt"),
                "PARAMETER p\nPOINTS 2 4 8\nREGION halo\nMETRIC time\nDATA 9\nDATA 4\nDATA 1\n");
        assertThat(Outputs.of("scale", runs, "--target=4096", "--format=json")
                        .json()
                        .at("/laws/0/at_target")
                        .asDouble())
                .isPositive();
    }

    @Test
    void runsOfAScalingStudyCoverEqualTime() throws IOException {
        assertThat(figure(
                        "/points/2/efficiency",
                        "scale",
                        EVEN + "partitioner: cartesian\nsteps: ranks",
                        "--ranks=1,2,4"))
                .isCloseTo(1, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ranks_per_node", "cores_per_node"})
    void threadsTakeCoresFromTheBudget(String key) throws IOException {
        String yaml = EVEN + BLOCKS + "machine: {" + key + ": 4}";
        JsonNode found = run("search", yaml, "--nodes=1", "--vary=threads=1,2,4,8", "--format=json")
                .json();
        assertThat(found.get("best").findValuesAsText("ranks")).containsExactly("4", "2", "1");
        assertThat(found.get("best").findValuesAsText("speedup"))
                .allSatisfy(gain -> assertThat(Double.parseDouble(gain)).isEqualTo(1));
        assertThat(found.at("/refusals/0/example").asText()).isEqualTo("it puts 8 threads on a node of 4 cores");
    }

    @Test
    void aComparisonShowsTheGainForEachCore() throws IOException {
        assertThat(run("compare", EVEN + BLOCKS + "variants: {today: {}, hybrid: {threads: 4}}")
                        .out())
                .containsPattern("hybrid +4 +4 .* 4.00x +1.00x");
    }

    @Test
    void stepsOfNoLengthAreNotComparedInSilence() throws IOException {
        String yaml = EVEN + BLOCKS;
        assertThat(figure("/best/0/speedup", "search", yaml, "--vary=step_length=1h,3h"))
                .isCloseTo(3, within(1e-9));
        assertThat(run("compare", yaml + "variants: {today: {}, longer: {step_length: 2h}}")
                        .err())
                .contains("has no step_length");
    }

    @Test
    void theGainOfMoreNodesIsShownApart() throws IOException {
        String yaml = EVEN.replace("1ms", "1ms * (j < 4)") + "partitioner: cartesian\nmachine: {ranks_per_node: 4}";
        Object[] options = {"--nodes=4", "--vary=partitioner=hilbert"};
        assertThat(figure("/best/0/speedup_from_ranks", "search", yaml, options))
                .isCloseTo(4, within(1e-9));
        assertThat(figure("/best/0/speedup_from_settings", "search", yaml, options))
                .isCloseTo(2, within(1e-9));
        assertThat(run("search", yaml, options).out()).contains("Today's settings would be 4.00x as fast");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            search  | machine: ethernet | the preset's 32 cores
            compare | machine: archer2  | the preset's 128 cores
            search  | steps: 1          | a node to itself
            """)
    void theSizeOfANodeIsPrintedIfItIsADefault(String command, String machine, String said) throws IOException {
        assertThat(run(command, EVEN + BLOCKS + "fields: {latitude: 70}\n" + machine)
                        .out())
                .contains(said);
    }

    @Test
    void aRarePhaseInAShortRunIsWarnedOf() throws IOException {
        String yaml = ROW + "phases: [{compute: output, cost: 1ms, every: 24}]\n";
        assertThat(run("compare", yaml + "steps: 30").err()).contains("runs every 24 steps, so it counts for too much");
        assertThat(run("compare", yaml + "steps: 48").err()).isEmpty();
    }

    @Test
    void batchesOfOneChangeNothing() throws IOException {
        String yaml = ROW + SLOW + """
                phases:
                  - region: loop
                    repeat: 3
                    phases: [{compute: a, cost: 1ms * (i < 6)}, {halo: b}, {compute: c, cost: 1ms * (i > 5)}, {halo: d}]
                variants: {today: {}, single: {changes: [{aggregate: loop, by: 1}]}}
                """;
        assertThat(figure("/variants/1/speedup", "compare", yaml)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"round_robin, Another placement pays. Best is \"smp\"", "smp, keep \"smp\""})
    void placeEndsWithAVerdictOnTodaysPlacement(String placement, String verdict) throws IOException {
        String yaml =
                ROW.replace("ranks: 2", "ranks: 6") + "phases: [{halo: update, bytes: 1000}]\nplacement: " + placement
                        + "\nmachine: {ranks_per_node: 3, network: {latency: 0,"
                        + " bandwidth: 1MB/s}, node: {bandwidth: unlimited}}";
        assertThat(run("place", yaml).out()).contains(verdict);
    }
}
