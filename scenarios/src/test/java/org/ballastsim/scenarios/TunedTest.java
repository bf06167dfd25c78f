package org.ballastsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.simulator.domain.Partition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TunedTest {
    /** Two phases, whose work lies at opposite ends, with a halo between them. */
    private static final Scenario OPPOSITE = Scenario.parse("""
            domain: {grid: [40, 24], mask: not (i < 9 and j > 6 and j < 15)}
            phases:
              - {compute: west, cost: wet * (1us + 20us * (i < 20))}
              - {allreduce: first}
              - {compute: east, cost: wet * (1us + 20us * (i >= 20))}
              - {halo: state}
              - {allreduce: second}
            machine: {network: {latency: 1us, bandwidth: 1GB/s, overhead: 200ns}}
            ranks: 6
            partitioner: {type: tuned, effort: 0.1}
            """);

    @TempDir
    Path folder;

    private static int[] owners(Scenario scenario) {
        Partition partition = Runs.cut(scenario).partition();
        return IntStream.range(0, partition.cells()).map(partition::rankOf).toArray();
    }

    @Test
    void itBalancesEachPhaseAndNotJustTheirSum() {
        Prediction tuned = Runs.predict(OPPOSITE);
        assertThat(tuned.time()).isLessThan(1.05 * tuned.compute().mean());
        assertThat(Runs.predict(OPPOSITE, "partitioner=bisection").time()).isGreaterThan(1.5 * tuned.time());
    }

    @Test
    void itIsDeterministic() {
        assertThat(owners(OPPOSITE)).isEqualTo(owners(OPPOSITE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hilbert", "cartesian", "{type: morton, block: [4, 3]}", "{type: cice, block: [5, 4]}"})
    void itIsNeverWorseThanItsStartAndOwnsEveryWetCell(String start) {
        for (String latency : List.of("1us", "10ms")) {
            Scenario plain = OPPOSITE.with("machine.network.latency", latency).with("partitioner", start);
            Scenario tuned = plain.with("partitioner", "{type: tuned, effort: 0.02, from: " + start + "}");
            assertThat(Runs.predict(tuned).time())
                    .isLessThanOrEqualTo(Runs.predict(plain).time());
            PartitionedVariant cut = Runs.cut(tuned);
            assertThat(Arrays.stream(cut.domain().wetCells()).map(cut.partition()::rankOf))
                    .allMatch(rank -> rank >= 0);
        }
    }

    @Test
    void blocksMoveWhole() {
        int[] owners = owners(OPPOSITE.with("partitioner.from", "{type: hilbert, block: [4, 3]}"));
        assertThat(IntStream.range(0, owners.length))
                .allMatch(cell -> owners[cell] == owners[cell / 120 * 120 + cell % 40 / 4 * 4]);
        assertThat(owners).isNotEqualTo(owners(OPPOSITE.with("partitioner", "{type: hilbert, block: [4, 3]}")));
    }

    @Test
    void aPerfectStartIsKept() {
        Scenario even = Runs.row("phases.work.cost=1us", "partitioner={type: tuned, from: cartesian}");
        assertThat(owners(even)).containsExactly(0, 0, 1, 1, 2, 2, 3, 3);
    }

    /** The marks are the best that METIS 5.1 is known to reach. */
    @Test
    @EnabledIf("hasReference")
    void itBeatsMetisOnTheOneDegreeGrid() {
        double[] shares = Map.of("gx1-sea-ice.yaml", 0.03390, "gx1-ocean.yaml", 0.01479).entrySet().parallelStream()
                .mapToDouble(mark -> Runs.predict(
                                        Scenario.load(Path.of(
                                                System.getenv("BALLAST_REFERENCE"), "partitioning", mark.getKey())),
                                        "partitioner=tuned")
                                .time()
                        / mark.getValue())
                .toArray();
        assertThat(Math.max(shares[0], shares[1])).isLessThanOrEqualTo(1);
        assertThat(Math.sqrt(shares[0] * shares[1])).isLessThanOrEqualTo(0.97);
    }

    @Test
    void aChangeDoesNotSpoilWhatTuningFoundWithoutIt() throws IOException {
        Scenario looped =
                OPPOSITE.with("phases.state", "{region: r, repeat: 8, phases: [{halo: h}, {compute: c, cost: 9us}]}");
        Path file = Files.write(
                folder.resolve("ranks"),
                Arrays.stream(owners(looped)).mapToObj(Integer::toString).toList());
        Scenario widened = looped.with("changes", "[{widen: r/h, by: 4}]");
        assertThat(Runs.predict(widened).time())
                .isLessThanOrEqualTo(Runs.predict(widened, "partitioner={type: file, file: " + file + "}")
                        .time());
    }

    static boolean hasReference() {
        boolean named = System.getenv("BALLAST_REFERENCE") != null;
        if (!named) {
            System.err.println("Skipped: tuning on CICE's grid; to run it, name its folder in BALLAST_REFERENCE");
        }
        return named;
    }
}
