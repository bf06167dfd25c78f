package org.ballastsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.analysis.Cause;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The options of a machine, worked by hand in microseconds. A round of s kB takes 7 + s on the plain one. */
class MachineTest {
    private static final String NOISY = "phases=[{compute: w, cost: 100us}, {barrier: b}]";

    private static Prediction run(String... assignments) {
        return Runs.predict(Runs.row(assignments));
    }

    private static double lone(int bytes, String... more) {
        return Runs.microseconds(
                Runs.predict(Runs.row("ranks=2", "phases=[{broadcast: b, bytes: " + bytes + "}]"), more));
    }

    @ParameterizedTest
    @EnumSource
    void aLargeMessageWaitsForItsReceiver(Engine engine) {
        Scenario lateReceiver = Runs.row(
                "ranks=2",
                "machine.network.eager_limit=1000",
                "phases=[{compute: w, cost: 100us * (i == 7)}, {halo: h, where: i == 3, bytes: 1000}]");
        assertThat(Runs.microseconds(Runs.predict(lateReceiver), Prediction::finish))
                .containsExactly(1, 101);
        // It leaves at 100 + L, is gone 2 later, and arrives after another L.
        Explanation large = Study.of(lateReceiver.with("phases.h.bytes", "2000"))
                .engine(engine)
                .explain();
        assertThat(Runs.microseconds(large.prediction(), Prediction::finish)).containsExactly(107, 113);
        assertThat(Runs.microseconds(large.prediction(), Prediction::waiting)).containsExactly(99, 0);
        assertThat(large.internal().analysis().causes().all())
                .extracting(Cause::path, Cause::rank)
                .containsExactly(tuple("w", 1));
    }

    @Test
    void aReceiverHasAnOverheadOfItsOwn() {
        assertThat(lone(1000, "machine.network.receive_overhead=3us")).isEqualTo(1 + 1 + 5 + 3);
    }

    @Test
    void valuesChangeWithTheSize() {
        String tiers =
                "machine.network.by_size=[{from: 2kB, bandwidth: 2GB/s, latency: 10us}, {from: 8kB, overhead: 0}]";
        assertThat(lone(1000, tiers)).isEqualTo(8);
        assertThat(lone(2000, tiers)).isEqualTo(2 + 10 + 1);
        assertThat(lone(8000, tiers)).isEqualTo(5 + 8);
        assertThat(lone(2000, "machine.network.by_size=[{from: 0, send_copy: 2GB/s, receive_copy: 0.5GB/s}]"))
                .isEqualTo(9 + 1 + 4);
    }

    @Test
    void theRanksOfANodeQueueForItsLink() {
        // In the second round both want it at 12, and the higher gets it at 16.
        Scenario shared =
                Runs.row("phases=[{allreduce: c, bytes: 4000}]", "machine.ranks_per_node=2", "machine.injection=1GB/s");
        assertThat(Runs.microseconds(Runs.predict(shared), Prediction::finish)).containsExactly(22, 26, 22, 26);
        assertThatThrownBy(() -> Study.of(shared).engine(Engine.SWEEP).compare())
                .hasMessageContaining("--engine events");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            type: torus, size: [4] | 19 | 12000
            type: torus, size: [2, 2] | 18 | 8000
            type: fat_tree, fan_out: 2 | 22 | 24000
            """)
    void eachHopAddsLatency(String topology, double microseconds, double byteHops) {
        Prediction run =
                run("phases=[{allreduce: c, bytes: 1000}]", "machine.topology={hop_latency: 1us, " + topology + "}");
        assertThat(Runs.microseconds(run)).isEqualTo(microseconds);
        assertThat(run.byteHops()).hasValue(byteHops);
    }

    @Test
    void workIsScaledByTheRanksCellsAndNeighbours() {
        // The ranks have 2, 3 and 3 cells, and the last has a node to itself.
        Prediction run = run(
                "ranks=3",
                "phases.work.cost=1us",
                "machine.ranks_per_node=2",
                "machine.compute_scale=if(rank_cells > 2, 2, 1) * node_ranks");
        assertThat(Runs.microseconds(run, Prediction::compute)).containsExactly(4, 12, 6);
    }

    @Test
    void aRankTakesAsLongAsItsSlowestThread() {
        // The patches cost 1, 5, 9 and 13.
        assertThat(Runs.microseconds(run("ranks=1", "threads=2", "partitioner={type: morton, block: [2]}")))
                .isEqualTo(5 + 13);
    }

    @Test
    void slowNodesAndInterruptionsStretchWork() {
        String work = "phases=[{compute: w, per_rank: 800us}]";
        assertThat(Runs.microseconds(run(work, "machine.noise.slow_nodes={share: 100%, slowdown: 50%}")))
                .isEqualTo(1200);
        // 8 of every 10 us are left, and the last pause may fall after the end.
        assertThat(Runs.microseconds(run(work, "machine.noise.interruptions={every: 10us, length: 2us}")))
                .isBetween(998.0, 1000.0);
    }

    @Test
    void jitterKeepsTheMeanOfWorkAndMakesRanksWait() {
        Prediction run = run(NOISY, "steps=1000", "machine.noise.jitter=10%");
        assertThat(run.compute().mean()).isCloseTo(0.2, withinPercentage(0.5));
        // The largest of four normal draws lies 1.03 deviations above their mean.
        assertThat(run.waiting().mean()).isCloseTo(0.2 * 0.103, withinPercentage(8));
    }

    @Test
    void backgroundTrafficDelaysOnlyWhatLeavesANode() {
        String noise = "machine.noise={background: 10us, seeds: 2000}";
        assertThat(lone(1000, noise)).isCloseTo(18, within(1.0));
        assertThat(lone(1000, noise, "machine.ranks_per_node=2")).isEqualTo(8);
    }

    @Test
    void aDifferenceInsideTheNoiseIsATie() {
        Scenario scenario = Runs.row(
                NOISY,
                "machine.noise.jitter=10%",
                "variants={today: {}, slight: {changes: [{speed_up: w, by: 1.01}]}, large: {changes:"
                        + " [{speed_up: w, by: 3}]}}");
        Comparison comparison = Runs.compare(scenario);
        List<Prediction> runs = comparison.predictions();
        assertThat(runs).extracting(comparison::isTie).containsExactly(false, true, false);
        assertThat(comparison.speedup(runs.get(2)).orElseThrow())
                .isStrictlyBetween(
                        comparison.speedupLow(runs.get(2)).orElseThrow(),
                        comparison.speedupHigh(runs.get(2)).orElseThrow());
        assertThat(Runs.predict(scenario).time())
                .isEqualTo(runs.get(0).time())
                .isNotEqualTo(Runs.predict(scenario, "machine.noise.seed=9").time());
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            archer2, 1, 0, 2.62
            archer2, 1, 1024, 3.95
            archer2, 1, 16385, 8.16
            archer2, 1, 4194304, 368.07
            archer2, 2, 16384, 3.10
            archer2, 2, 4194304, 108.40
            infiniband, 1, 256, 1.75
            infiniband, 1, 16385, 6.15
            infiniband, 1, 4194304, 352.68
            seaborg, 1, 4000, 29
            """)
    void aPresetGivesTheTimesThatItWasMadeFrom(String preset, int ranksPerNode, int bytes, double microseconds) {
        assertThat(lone(bytes, "machine=" + preset, "machine.ranks_per_node=" + ranksPerNode))
                .isCloseTo(microseconds, withinPercentage(0.5));
    }

    @Test
    void anOverriddenValueHoldsAtAllSizes() {
        assertThat(lone(500, "machine={preset: archer2, ranks_per_node: 1, network: {bandwidth: 1MB/s}}"))
                .isEqualTo(502.62);
    }

    @Test
    void aMachineFileIsFoundBesideItsScenarioAndCanBeOverridden(@TempDir Path folder) throws IOException {
        Runs.write(folder.resolve("site/ours.yaml"), "preset: seaborg\nranks_per_node: 1\nnetwork: {latency: 1us}");
        Path file = Runs.write(folder.resolve("site/s.yaml"), """
                domain: {grid: [2]}
                phases: [{barrier: b}]
                machine: ours.yaml
                partitioner: {type: cartesian, layout: [2]}
                variants:
                  file: {}
                  changed: {machine: {network: {overhead: 2us}}}
                  another: {machine: seaborg}
                """);
        assertThat(Runs.compare(Scenario.load(file)).predictions())
                .extracting(Runs::microseconds)
                .containsExactly(9.0, 5.0, 9.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            machine=archer | did you mean
            machine=absent.yaml | absent.yaml
            machine.noise.jitter=5 | did you mean 5%
            machine.noise.interruptions={every: 1us, length: 1us} | less than every
            machine.topology={type: torus, size: [3]} | 4 ranks need 4
            machine.network.by_size=[{from: 8}, {from: 4}] | have to rise
            machine.injection=0 | unlimited
            machine.compute_scale=1 - rank_cells | rank 0
            threads=0 | threads
            """)
    void refusals(String assignment, String message) {
        assertThatThrownBy(() -> run(assignment))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    /** Rank 1 serves rank 2 first, which comes 100 us late. Its message for rank 0 has to wait for that too. */
    @Test
    void aMessageThatQueuesBehindALateReceiversIsWaitingAndNotTransfer() {
        Prediction run = Runs.predict(Runs.row(
                "domain.grid=[3]",
                "ranks=3",
                "machine.network.eager_limit=500",
                "phases=[{compute: w, cost: 100us * (cell == 2)}, {halo: h, bytes: 1000}]"));
        assertThat(Runs.microseconds(run, Prediction::waiting)).containsExactly(99, 98, 0);
    }
}
