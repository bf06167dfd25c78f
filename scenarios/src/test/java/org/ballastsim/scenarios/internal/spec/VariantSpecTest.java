package org.ballastsim.scenarios.internal.spec;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Failure;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.document.Assignment;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VariantSpecTest {
    private static final String YAML = """
        domain: {grid: [8]}
        parameters: {cost: {fit: 1us}, size: 8}
        phases: [{compute: work, cost: cost}, {halo: edge, bytes: size}]
        machine: {network: {latency: 1us, bandwidth: unlimited}}
        ranks: 2
        partitioner: cartesian
        variants: {a: {}, b: {parameters: {cost: 5us}}}
        """;

    private final StudyRunner runner = Study.of(Scenario.parse(YAML)).internal();
    private final VariantSpec first = runner.scenario().variant("a");

    private long microseconds(PreparedRun run) {
        return Math.round(1e6 * run.time());
    }

    @Test
    void derivingAVariantLeavesTheOriginalAsItWas() {
        assertThat(microseconds(runner.builder().prepare(first.onRanks(4).withParameters(Map.of("cost", "3us")))))
                .isEqualTo(2 * 3 + 1);
        assertThat(microseconds(runner.builder().prepare(first))).isEqualTo(4 + 1);
    }

    @Test
    void aVariantKeepsTheParametersThatItSetsItself() {
        VariantSpec second = runner.scenario().variant("b").withParameters(Map.of("cost", "3us"));
        assertThat(microseconds(runner.builder().prepare(second))).isEqualTo(4 * 5 + 1);
    }

    @Test
    void aDerivedVariantOnAKeptPartitionHasItsOwnValues() {
        PartitionedVariant partitioned = runner.builder().partition(first);
        PreparedRun run = runner.builder().prepare(partitioned.with(first.withParameters(Map.of("cost", "3us"))));
        assertThat(run.partition()).isSameAs(partitioned.partition());
        assertThat(microseconds(run)).isEqualTo(4 * 3 + 1);
    }

    @Test
    void varyingAKeyReadsOnlyWhatItTouches() {
        VariantSpec varied = runner.scenario().reader().vary(first, List.of(new Assignment("phases.work.cost", "2us")));
        assertThat(varied.machine()).isSameAs(first.machine());
        assertThat(varied.workload().domain()).isSameAs(first.workload().domain());
        assertThat(microseconds(runner.builder().prepare(varied.onRanks(2)))).isEqualTo(4 * 2 + 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"rebalance.evry", "placement.fil", "machine.topology.size", "machine.noise.slow_nodes.share"})
    void aWrongSectionFailsOnlyItsOwnVariant(String key) {
        Comparison comparison =
                Study.of(Scenario.parse(YAML).with("variants.b." + key, "1")).compare();
        assertThat(comparison.predictions()).extracting(Prediction::name).containsExactly("a");
        assertThat(comparison.failures())
                .singleElement()
                .extracting(Failure::reason)
                .asString()
                .contains("variants.b.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"measured", "timers.a", "search"})
    void aSectionThatOnlyAnotherStudyReadsDoesNotStopAComparison(String key) {
        assertThat(Study.of(Scenario.parse(YAML).with(key, "{wrong: 1}"))
                        .compare()
                        .predictions())
                .hasSize(2);
    }
}
