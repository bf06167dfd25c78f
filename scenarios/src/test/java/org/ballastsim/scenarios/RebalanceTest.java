package org.ballastsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ballastsim.scenarios.Runs.microseconds;
import static org.ballastsim.scenarios.Runs.predict;

import java.util.stream.IntStream;
import org.ballastsim.partitioners.internal.balance.Renumbering;
import org.ballastsim.simulator.domain.Partition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Rebalancing, worked by hand. All times are microseconds. */
class RebalanceTest {
    /** The first cell's cost triples after step 0. On this network, 8 bytes hold the wire for 1 us. */
    private static final Scenario STORM = Scenario.parse("""
            domain: {grid: [4]}
            steps: 10
            phases: [{compute: work, cost: 10us + 20us * (cell == 0 and step > 0)}]
            machine: {network: {latency: 5us, bandwidth: 8MB/s, overhead: 1us}}
            ranks: 2
            partitioner: hilbert
            rebalance: {threshold: 10%, state: 80B, cost: 10us}
            """);

    /**
     * Step 1 is the first uneven one, and ends at 60 and 40. The weights arrive at 47 and 67, so the ranks go on at 62
     * and 68, and have partitioned at 72 and 78. Cell 1 leaves at 73, arrives at 88 and is taken by 89. Eight steps of
     * 30 follow.
     */
    @ParameterizedTest
    @EnumSource(Engine.class)
    void oneCellMovesOnceTheThresholdIsPassed(Engine engine) {
        Prediction run = Study.of(STORM).engine(engine).compare().predictions().get(0);
        assertThat(microseconds(run, Prediction::finish)).containsExactly(313, 329);
        assertThat(microseconds(run, Prediction::compute)).containsExactly(310, 290);
        assertThat(run.messages()).isEqualTo(3);
        assertThat(run.bytes()).isEqualTo(8 + 8 + 80);
    }

    @Test
    void cheapMigrationGainsAndCostlyMigrationLoses() {
        Comparison all = Runs.compare(STORM.with("variants", """
        halves: {partitioner: cartesian, rebalance: never}
        cheap: {}
        costly: {rebalance: {threshold: 10%, state: 8000B, cost: 10us}}
        """));
        assertThat(all.predictions().stream().map(Runs::microseconds))
                .containsExactly(20 + 9 * 40.0, 329.0, 329 + 990.0);
        assertThat(all.speedup(all.predictions().get(2)).orElseThrow()).isLessThan(1);
    }

    /** Five steps end at 180 and 100; the rest is as above, and 120 later. */
    @Test
    void anIntervalWaitsForItsStep() {
        assertThat(microseconds(predict(STORM, "rebalance={every: 5, state: 80B, cost: 10us}"), Prediction::finish))
                .containsExactly(193 + 150, 209 + 150);
    }

    @Test
    void noPartitionKnowsTheFuture() {
        Prediction run = predict(STORM, "steps=2", "rebalance={every: 1, state: 80B}");
        assertThat(microseconds(run, Prediction::compute)).containsExactly(60, 40);
    }

    /** Step 1 alone costs 25, 10, 10, 10, but with step 0 it is still best cut in the middle. */
    @Test
    void aWindowSmoothsTheWeights() {
        Scenario mild = STORM.with("steps", "3").with("phases.work.cost", "10us + 15us * (cell == 0 and step > 0)");
        assertThat(predict(mild, "rebalance={every: 2, state: 80B}").bytes()).isEqualTo(96);
        assertThat(predict(mild, "rebalance={every: 2, state: 80B, window: 2}").bytes())
                .isEqualTo(16);
    }

    @Test
    void ranksAreRenumberedSoThatCellsStay() {
        Partition next = Renumbering.after(
                Partition.byCell(3, new int[] {0, 0, 0, 1, 1, 2}), Partition.byCell(3, new int[] {2, 2, 0, 0, 0, 1}));
        assertThat(IntStream.range(0, 6).map(next::rankOf)).containsExactly(0, 0, 1, 1, 1, 2);
    }

    @Test
    void bothEnginesAgreeWhileHalosChange() {
        Study study = Study.of(Scenario.example("daylight").with("steps", "12"));
        assertThat(study.engine(Engine.EVENTS).compare().predictions().stream()
                        .map(Prediction::time)
                        .toList())
                .doesNotHaveDuplicates()
                .isEqualTo(study.engine(Engine.SWEEP).compare().predictions().stream()
                        .map(Prediction::time)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rebalance   | {state: 1kB}           | say when
            rebalance   | {every: 2}             | say how much moves
            rebalance   | {evry: 2, state: 1kB}  | every
            partitioner | tuned                  | which a rebalanced one cannot know
            """)
    void refusals(String key, String value, String message) {
        assertThatThrownBy(() -> Runs.compare(STORM.with(key, value))).hasMessageContaining(message);
    }
}
