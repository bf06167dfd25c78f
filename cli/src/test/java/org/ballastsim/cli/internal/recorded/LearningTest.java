package org.ballastsim.cli.internal.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.Outputs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Learning from runs whose truth is known, since they are simulated and then read as real ones. */
class LearningTest {
    private static final String TRUTH = """
        domain: {grid: [24, 18], boundary: {x: cyclic}}
        fields: {ice: {file: ice.txt}}
        steps: 12
        partitioner: {type: file, file: six.txt}
        phases:
          - {compute: physics, cost: 1us + 20us * ice}
          - {halo: state, width: 2, fields: 5}
          - region: solver
            repeat: 7
            phases:
              - {compute: sweep, cost: 500ns}
              - {halo: edge, corners: false}
              - {allreduce: norm, bytes: 16, overlapped: true}
              - {compute: update, cost: 300ns * ice}
          - {barrier: output, every: 5}
        machine: infiniband
        """;

    @TempDir
    Path folder;

    private Path table(String name, IntBinaryOperator value) throws IOException {
        return Files.write(
                folder.resolve(name),
                IntStream.range(0, 18)
                        .mapToObj(j -> IntStream.range(0, 24)
                                .mapToObj(i -> "" + value.applyAsInt(i, j))
                                .collect(Collectors.joining(" ")))
                        .toList());
    }

    @BeforeEach
    void run() throws IOException {
        table("ice.txt", (i, j) -> i + 2 * j > 30 ? 1 : 0);
        table("six.txt", (i, j) -> (i < 5 ? 0 : i < 14 ? 1 : 2) + (j < 11 ? 0 : 3));
        table("two.txt", (i, j) -> j < 7 ? 0 : 1);
        Path truth = Files.writeString(folder.resolve("truth.yaml"), TRUTH);
        Outputs.of("export", truth, "--as=otf2", "-o", folder.resolve("six"));
        Outputs.of(
                "export",
                truth,
                "--as=otf2",
                "-o",
                folder.resolve("two"),
                "--set=partitioner.file=" + folder.resolve("two.txt"));
    }

    private Outputs learn(String command, String... words) {
        return Outputs.of(Stream.concat(
                        Stream.of(command), Stream.of(words).map(word -> word.replace("@", folder + "/")))
                .toArray());
    }

    private double time(String scenario, String... more) throws IOException {
        return learn(
                        "compare",
                        Stream.concat(Stream.of(scenario, "--format=json"), Stream.of(more))
                                .toArray(String[]::new))
                .json()
                .at("/variants/0/time_s")
                .asDouble();
    }

    @Test
    void loopsHalosAndCostsAreRecovered() throws IOException {
        assertThat(learn("init", "@six", "--partition=@six.txt", "--field=ice=@ice.txt", "-o=@s.yaml")
                        .out())
                .contains("12 steps", "explains 100.0%");
        assertThat(folder.resolve("s.yaml"))
                .content()
                .contains(
                        "boundary: {x: cyclic}",
                        "cost: 1us + 20us * ice",
                        "width: 2, corners: true, fields: 5",
                        "repeat: 7",
                        "{halo: edge, width: 1, corners: false, fields: 1}",
                        "bytes: 16, overlapped: true",
                        "cost: 300ns * ice",
                        "every: 5");
        assertThat(time("@s.yaml", "--set=partitioner.file=@two.txt"))
                .isCloseTo(time("@truth.yaml", "--set=partitioner.file=@two.txt"), withinPercentage(2));
    }

    @Test
    void withoutTheFieldItSaysWhatIsLeft() {
        assertThat(learn("init", "@six", "--partition=@six.txt", "-o=@s.yaml").out())
                .contains("--field NAME=FILE adds", "of the run: uneven work in \"before state\"");
    }

    @Test
    void withoutAPartitionTheMessagesAreKept() throws IOException {
        learn("init", "@six", "-o=@s.yaml");
        assertThat(folder.resolve("s.yaml")).content().contains("{exchange: edge, sends: [[0, ");
        assertThat(time("@s.yaml")).isCloseTo(time("@truth.yaml"), withinPercentage(3));
        assertThat(time("@s.yaml", "--set=machine.preset=ethernet", "--set=machine.ranks_per_node=1"))
                .isGreaterThan(1.1 * time("@s.yaml"));
    }

    @Test
    void severalRunsAreTunedTogether() throws IOException {
        JsonNode tuned = learn(
                        "tune",
                        "@six",
                        "@two",
                        "--partition=@six.txt",
                        "--partition=@two.txt",
                        "--field=ice=@ice.txt",
                        "-o=@out",
                        "--format=json")
                .json();
        assertThat(tuned.get("prediction_held").asBoolean()).isTrue();
        assertThat(time("@truth.yaml") / time("@truth.yaml", "--set=partitioner.file=@out/best/partition.txt"))
                .isGreaterThan(1.2)
                .isCloseTo(tuned.at("/best/speedup").asDouble(), withinPercentage(5));
    }

    @Test
    void theWrongPartitionIsRefused() {
        assertThat(learn("init", "@six", "--partition=@two.txt", "-o=@s.yaml").err())
                .contains("two.txt: it has 2 ranks, but");
        assertThat(learn("init", "@six", "@two", "--partition=@two.txt", "-o=@s.yaml")
                        .err())
                .contains("once for each");
    }
}
