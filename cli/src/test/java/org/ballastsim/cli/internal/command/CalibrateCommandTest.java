package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ballastsim.cli.internal.Outputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that start from measurements: calibrate, weigh, scale, probe --from and init --log. */
class CalibrateCommandTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Path strip(String more) throws IOException {
        write("ice.txt", "1 1 1 0 0 0 0 0\n");
        return write(
                "strip.yaml",
                "domain: {grid: 8}\nfields: {ice: {file: ice.txt}}\nranks: 4\npartitioner: cartesian\n" + more);
    }

    @Test
    void theFittedScenarioRunsFromWhereItIsWritten() throws IOException {
        write("times.csv", "rank,total,Column\n0,6,6\n1,6,3\n2,6,0\n3,6,0\n");
        Path scenario = strip("""
                parameters: {column: {fit: 1us}}
                phases: [{compute: column, cost: column * ice}]
                timers: {Column: column}
                variants:
                  today: {measured: {file: times.csv, steps: 100}}
                  balanced: {partitioner: hilbert}
                """);
        Path fitted = Files.createDirectory(folder.resolve("other place")).resolve("fitted.yaml");
        JsonNode fit =
                Outputs.of("calibrate", scenario, "-o", fitted, "--format=json").json();
        assertThat(fit.at("/parameters/0/value").asDouble()).isCloseTo(0.03, within(1e-8));
        assertThat(fit.at("/variants/0/measured_time_s").asDouble())
                .isCloseTo(fit.at("/variants/0/time_s").asDouble(), within(1e-6));
        assertThat(fit.at("/variants/1/speedup").asDouble()).isEqualTo(2);
        assertThat(Outputs.of("compare", fitted, "--format=json")
                        .json()
                        .at("/variants/0/time_s")
                        .asDouble())
                .isCloseTo(0.06, within(1e-8));
    }

    @Test
    void weighRecoversEachCellsCost() throws IOException {
        // 1 s a cell and 4 s more with ice, but the last two ranks are 1 s off, either way.
        Path times = write("times.csv", "rank,compute\n0,10\n1,6\n2,1\n3,3\n");
        Path field = folder.resolve("cost.txt");
        assertThat(Outputs.of("weigh", strip(""), "--from", times, "--on", "ice", "-o", field)
                        .out())
                .contains("4.0000e+06us * (ice)");
        assertThat(Files.readAllLines(field).stream().map(line -> Double.parseDouble(line) / 1e6))
                .containsExactly(5.0, 5.0, 5.0, 1.0, 0.5, 0.5, 1.5, 1.5);
        assertThat(Outputs.of("weigh", strip(""), "--from", times, "--set=ranks=2", "-o", field)
                        .err())
                .contains("4 single ranks", "variant's 2");
    }

    @Test
    void scaleFlagsTheOceansGlobalFieldsAndNothingElse() throws IOException {
        Path page = folder.resolve("scale.html");
        JsonNode scaling = Outputs.of("scale", "ocean", "--set=steps=1", "--format=json", "--html", page)
                .json();
        assertThat(scaling.get("points")).hasSize(6);
        assertThat(scaling.get("laws"))
                .filteredOn(law -> law.get("bug").asBoolean())
                .extracting(law -> law.get("path").asText())
                .containsOnly(
                        "free surface/transport x", "free surface/transport y", "restoring/heat", "restoring/salt");
        assertThat(page).isNotEmptyFile();
    }

    @Test
    void scaleReadsProfilesAndExtraP() throws IOException {
        List<Object> command = new ArrayList<>(List.of("scale", "--target=64", "--format=json"));
        for (int ranks : new int[] {2, 4, 8, 16}) {
            command.add(write(
                    ranks + ".csv",
                    IntStream.range(0, ranks)
                            .mapToObj(rank -> rank + "," + 64.0 / ranks + "," + 0.1 * ranks + "\n")
                            .collect(Collectors.joining("", "rank,work,gather\n", ""))));
        }
        JsonNode first = Outputs.of(command.toArray()).json().at("/laws/0");
        assertThat(first.get("path").asText()).isEqualTo("gather");
        assertThat(first.get("at_target").asDouble()).isCloseTo(6.4, within(1e-9));
        assertThat(Outputs.of(
                                "scale",
                                write(
                                        "p.txt",
                                        "PARAMETER p\nPOINTS (2) (4) (8) (16)\nREGION a\nDATA 4 6\nDATA"
                                                + " 17\nDATA 65\nDATA 257"))
                        .out())
                .contains("1.000 + 1.000 p^2");
    }

    @Test
    void aMachineFromABenchmarkGivesItsTimesBackOnBothSidesOfAStep() throws IOException {
        IntToDoubleFunction micros = bytes -> bytes <= 8192 ? 2 + bytes / 1000.0 : 20 + bytes / 5000.0;
        Path osu = write(
                "osu.txt",
                IntStream.rangeClosed(0, 20)
                        .mapToObj(n -> (1 << n) + "  " + micros.applyAsDouble(1 << n) + "\n")
                        .collect(Collectors.joining("", "# OSU MPI Latency Test v7.0\n# Size Latency (us)\n", "")));
        assertThat(Outputs.of("probe", "--from", osu, "-o", folder.resolve("m.yaml"))
                        .status())
                .isZero();
        for (int bytes : new int[] {8, 4096, 32768, 1 << 20}) {
            Path ping = write(
                    "ping.yaml",
                    "{domain: {grid: 2}, ranks: 2, partitioner: cartesian, machine: m.yaml, phases:"
                            + " [{broadcast: ping, bytes: " + bytes + "}]}");
            assertThat(1e6
                            * Outputs.of("compare", ping, "--format=json")
                                    .json()
                                    .at("/variants/0/time_s")
                                    .asDouble()
                            / micros.applyAsDouble(bytes))
                    .isCloseTo(1, within(0.02));
        }
    }

    @Test
    void initWithALogCanBeCalibratedAtOnce() throws IOException {
        Path mask = write("mask.txt", "1 1 1 1 1 1 1 1\n".repeat(8));
        Path namelist =
                write("ice_in", "&domain_nml\n nx_global = 8, ny_global = 8, block_size_x = 4, block_size_y = 4\n/\n");
        // All the guessed ice is on one rank, so the other spends the run in Bound.
        Path log = write("ice.log", """
                  Processors:  total    =      2
                Timer   1:     Total      9.00 seconds
                Timer   2:  TimeLoop      8.00 seconds
                Timer   3:  Dynamics      4.00 seconds
                Timer   4: Advection      1.00 seconds
                Timer   5:    Column      3.00 seconds
                Timer   6:     Bound      7.90 seconds
                """);
        Path scenario = folder.resolve("ice.yaml");
        assertThat(Outputs.of("init", namelist, "--kmt", mask, "--log", log, "-o", scenario)
                        .err())
                .doesNotContain("ballast: " + folder);
        JsonNode today =
                Outputs.of("calibrate", scenario, "--format=json").json().at("/variants/0");
        assertThat(today.get("ranks").asInt()).isEqualTo(2);
        assertThat(today.get("time_s").asDouble() / today.get("measured_time_s").asDouble())
                .isCloseTo(1, within(0.1));
    }
}
