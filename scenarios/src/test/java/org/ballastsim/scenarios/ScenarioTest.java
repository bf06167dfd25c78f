package org.ballastsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioTest {
    @TempDir
    Path folder;

    @Test
    void withNoVariantsThereIsOneCalledDefault() {
        assertThat(Runs.predict(Runs.row()))
                .extracting(Prediction::name, Prediction::steps, Prediction::time)
                .containsExactly("default", 1, 13e-6);
    }

    @Test
    void variantsMergeTheMachineAndParametersKeyByKey() {
        Comparison result = Runs.compare(Runs.row(
                "parameters={n: 1, size: 1000}",
                "ranks=2",
                "phases=[{halo: h, bytes: size, repeat: n}]",
                "variants={a: , far: {machine: {network: {latency: 15us}}}, twice: {parameters: {n: 2}},"
                        + " near: {machine: {ranks_per_node: 2, node: {latency: 1us}}}}"));
        assertThat(result.predictions()).extracting(Prediction::time).containsExactly(8e-6, 18e-6, 16e-6, 4e-6);
    }

    @Test
    void speedupsAndTheBoundCompareEqualSimulatedTime() {
        Comparison result = Runs.compare(Runs.row(
                "step_length=1h",
                "variants={a: {}, longer: {steps: 10}, finer: {step_length: 30min}, wider: {ranks: 8}}"));
        assertThat(result.predictions().stream()
                        .mapToDouble(v -> result.speedup(v).orElseThrow())
                        .toArray())
                .containsExactly(new double[] {1, 1, 0.5, 13 / 7.0}, within(1e-12));
        Bound bound = result.bound().orElseThrow();
        assertThat(bound.variant().name()).isEqualTo("wider");
        assertThat(bound.speedup().orElseThrow()).isCloseTo(13 / 3.5, within(1e-12));
        assertThat(result.predictions().get(0).yearsPerDay().orElseThrow()).isCloseTo(3600 / 13e-6 / 365, within(1e-6));
    }

    @Test
    void aVariantThatCannotRunIsListedWithItsReason() {
        Comparison result = Runs.compare(Runs.row("variants={odd: {ranks: 11}, fine: {}}"));
        assertThat(result.variants()).extracting(Outcome::name).containsExactly("odd", "fine");
        assertThat(result.failures().get(0).reason()).contains("no layout of 11 ranks");
        assertThat(result.speedup(result.predictions().get(0))).isEmpty();
    }

    @Test
    void aVariantsOwnLayoutOverridesTheScenariosRanks() {
        Comparison result =
                Runs.compare(Runs.row("variants={a: {partitioner: {type: cartesian, layout: [2]}}, b: {}}"));
        assertThat(result.predictions().get(0).ranks()).isEqualTo(2);
        assertThat(result.warnings()).singleElement().asString().contains("the variant runs on 2");
    }

    @Test
    void ranksIsKnownToCostsEvenIfALayoutFixesIt() {
        String yaml = Runs.ROW.replace("ranks: 4\n", "").replace("1us * cell", "1us * ranks");
        assertThat(Runs.predict(Scenario.parse(yaml).with("partitioner.layout", "[8]"))
                        .time())
                .isEqualTo(8e-6);
    }

    @Test
    void scalarsStayTextAndAliasesWork() {
        Comparison result = Runs.compare(Scenario.parse(Runs.ROW + """
                variants:
                  no: &two {ranks: &n 2}
                  010: *two
                  1.10: {<<: *two, steps: *n}
                """).with("variants.1.10.ranks", "1"));
        assertThat(result.predictions())
                .extracting(Prediction::name, Prediction::ranks, Prediction::steps)
                .containsExactly(tuple("no", 2, 1), tuple("010", 2, 1), tuple("1.10", 1, 2));
    }

    @Test
    void readsJsonWithTabs() throws IOException {
        Path file = Runs.write(folder.resolve("s.json"), """
                {\t"domain": {"grid": [4]}, "ranks": 2, "partitioner": "hilbert", "variants": {"a": null},
                \t"phases": [{"compute": "w", "cost": "1us"}]}""");
        assertThat(Runs.predict(Scenario.load(file)).time()).isEqualTo(2e-6);
    }

    @Test
    void extendsKeepsEachPathRelativeToTheFileThatNamesIt() throws IOException {
        Runs.write(folder.resolve("base/load.txt"), "1 1 1 1 1 1 1 5");
        Runs.write(folder.resolve("base/base.yaml"), Runs.ROW.replace("1us * cell", "unit * load * n") + """
                fields: {load: {file: load.txt}}
                parameters: {unit: 1us, n: 1}
                variants: {old: {}}
                """);
        Path child = Runs.write(
                folder.resolve("child.yaml"), "extends: base/base.yaml\nparameters: {n: 2}\nvariants: {new: {}}");
        assertThat(Runs.compare(Scenario.load(child)).predictions())
                .extracting(Prediction::name, Prediction::time)
                .containsExactly(tuple("new", 12e-6));
    }

    @Test
    void refusesACircleOfExtends() throws IOException {
        Runs.write(folder.resolve("a.yaml"), "extends: b.yaml");
        Path b = Runs.write(folder.resolve("b.yaml"), "extends: ./a.yaml");
        assertThatThrownBy(() -> Scenario.load(b)).hasMessageContaining("extending itself");
    }

    @Test
    void setReachesIntoPhasesByNameOrPosition() {
        assertThat(Runs.predict(Runs.row("phases.work.cost=2us", "phases.0.repeat=3"))
                        .time())
                .isEqualTo(12e-6);
    }

    @Test
    void setWarnsWhereAVariantKeepsItsOwnValue() {
        assertThat(Runs.compare(Runs.row("variants={a: {steps: 2}}", "steps=5")).warnings())
                .singleElement()
                .asString()
                .contains("set variants.a.steps");
    }

    @Test
    void readsALargeScenarioWithALongComment() {
        assertThat(Runs.predict(Scenario.parse("# " + "x".repeat(5 << 20) + "\n" + Runs.ROW))
                        .time())
                .isEqualTo(13e-6);
    }

    @Test
    void theSeaIceExampleRanksItsPartitionsAsThePaperDid() {
        Comparison result = Runs.compare(Scenario.parse("extends: sea-ice\nsteps: 2"));
        double[] speedups = result.predictions().stream()
                .mapToDouble(v -> result.speedup(v).orElseThrow())
                .toArray();
        assertThat(new double[] {
                    speedups[1],
                    speedups[0],
                    speedups[2],
                    result.bound().orElseThrow().speedup().orElseThrow()
                })
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(result.predictions()).extracting(Prediction::ranks).containsExactly(256, 256, 256);
        assertThat(result.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            variants.a.parameters.colum=2us | nothing uses colum; did you mean column?
            variants.a.fields.extra=1 | nothing uses extra
            parameters={column: 1us, colunm: 2us} | did you mean column?
            machine.node={latency: 1us} | no effect until ranks_per_node
            variants.a.partitioner=hilbert | every variant has its own
            """)
    void warnsOfSettingsThatCanHaveNoEffect(String assignment, String warning) {
        assertThat(Runs.compare(Runs.row("parameters={column: 1us, spare: 1}", "phases.0.cost=column", assignment))
                        .warnings())
                .singleElement()
                .asString()
                .contains(warning);
    }

    @Test
    void setAdjustsAnInheritedPartitionerForOneVariant() {
        Comparison result = Runs.compare(
                Runs.row("partitioner=hilbert", "variants={a: {}, b: {}}", "variants.b.partitioner.block=[8]"));
        assertThat(result.predictions()).extracting(Prediction::time).containsExactly(9e-6, 28e-6);
    }

    @Test
    void theGridMayGrowWithTheRanks() {
        assertThat(Runs.predict(Runs.row("domain.grid=[3 * ranks]")).time()).isEqualTo(30e-6);
    }
}
