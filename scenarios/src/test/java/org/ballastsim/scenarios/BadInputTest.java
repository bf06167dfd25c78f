package org.ballastsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ballastsim.simulator.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
    @TempDir
    Path folder;

    private static void assertRefused(Supplier<Scenario> scenario, String message) {
        assertThatThrownBy(() -> Runs.compare(scenario.get()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cartesian | hilbret | scenario:9: partitioner: unknown partitioner "hilbret"; did you mean hilbert?
            ranks: 4 | rank: 4 | scenario:8: rank: unknown key "rank"; did you mean ranks?
            ranks: 4 | version: 1 | scenario:8: version: the key "version" is repeated from line 1
            version: 1 | version: 2 | scenario:1: version: this Ballast reads scenarios of version 1
            compute: | comptue: | scenario:4: phases.0.comptue: unknown phase type "comptue"; did you mean compute?
            cost: | costs: | scenario:5: phases.0.costs: unknown key "costs"; did you mean cost?
            1us * cell | 40 | scenario:5: phases.0.cost: "40" is a number with no unit
            1us * cell | 1us * (3 - i) | at cell 4 (i = 4, j = 0), but cannot be negative
            5us | 5GB/s | scenario:7: machine.network.latency: "5GB/s" is a bandwidth; give a time
            1GB/s | 0 | write unlimited
            'latency: 5us, ' | '' | machine.network: the key "latency" is missing
            5us | max(1us, 5us) | put the whole expression in quotes
            '[8, 1]}' | '[8, 1}' | scenario:2: this is not valid YAML
            ranks: 4 | ranks: *n | unknown alias "n"
            partitioner: cartesian | '' | there is no partitioner
            """)
    void namesTheLineTheKeyAndTheFix(String right, String wrong, String message) {
        assertRefused(() -> Scenario.parse(Runs.ROW.replace(right, wrong)), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            domain.grid=[20000, 10001] | --set: domain.grid: 200,020,000 cells are more than the limit of 200,000,000
            domain.grid=[1e10, 1e10, 1e10] | limit of 200,000,000
            domain.grid=[8, 0] | whole number from 1
            domain.grid=[1, 2, 3, 4] | 1 to 3 sizes
            domain.graph=g | give one of grid, graph and mesh
            domain.boundary={x: tripole} | only the top edge can fold
            domain.boundary={y: cylic} | did you mean cyclic?
            domain.boundary={z: cyclic} | unknown key "z"
            domain.mask=i < 0 | no cell is wet
            domain.mask=i > step | cannot change with step
            domain.mask=wet | wet is defined by itself
            ranks=4194305 | limit of 4,194,304
            partitioner.layout=[2] | this makes 2 ranks, but ranks is 4
            partitioner.block=[2] | unknown key "block"
            steps=0 | whole number from 1
            step_length=0 | no length
            phases.0.cost=60d | limit of 100 days
            phases.wrok.cost=1us | did you mean work?
            phases=[{halo: a}, {halo: a}] | already a phase "a"
            phases=[{halo: a/b}] | has a /
            phases=[{halo: a, barrier: b}] | cannot be both halo and barrier
            phases=[barrier] | expected a phase
            phases=[{halo: a, corners: maybe}] | expected true or false
            phases=[{halo: a, levels: -i}] | at cell 2
            phases=[{halo: a, bytes: 1us, repeat: 0}] | is a time; give a size
            phases=[{reduce: a, algorithm: direct}] | choose from binomial
            fields={step: 1} | built-in name
            fields={sea ice: 1} | cannot be used in an expression
            fields={unused: 1 +} | found the end
            parameters={p: i} | differs from cell to cell
            parameters.stray=1 | nothing uses "stray"
            variants={a: {phases: []}} | unknown key "phases"
            steps.more=1 | expected a single value
            """)
    void refuses(String assignment, String message) {
        assertRefused(() -> Runs.row(assignment), message);
    }

    @Test
    void aMistakeThatAllVariantsShareIsOneRefusal() {
        assertRefused(() -> Runs.row("variants={a: {}, b: {ranks: 2}}", "phases.0.cost=40"), "no unit");
    }

    @Test
    void communicationNeedsAMachine() {
        String yaml = "{domain: {grid: [2]}, ranks: 2, partitioner: hilbert, phases: [{halo: h}]}";
        assertRefused(() -> Scenario.parse(yaml), "the phase \"h\" needs a machine");
    }

    private static Scenario nested(int regions) {
        return Runs.row("phases=" + "[{region: r, phases: ".repeat(regions) + "[{barrier: b}]" + "}]".repeat(regions));
    }

    @Test
    void limitsTheNestingOfRegions() {
        assertThat(Runs.predict(nested(32)).messages()).isEqualTo(8);
        assertRefused(() -> nested(33), "limit of 32");
        assertRefused(() -> nested(10_000), "limit for phases is 32");
    }

    @Test
    void refusesAliasesThatExplode() {
        var yaml = new StringBuilder("a0: &a0 [x]\n");
        IntStream.range(1, 40).forEach(n -> yaml.append("a%d: &a%d [*a%d, *a%d]\n".formatted(n, n, n - 1, n - 1)));
        assertRefused(() -> Scenario.parse(yaml.toString()), "with any aliases written out");
    }

    @Test
    void refusesFilesThatAreNoScenario() throws IOException {
        Path large = Files.write(folder.resolve("large.yaml"), Runs.gzip(new byte[(16 << 20) + 1]));
        assertRefused(() -> Scenario.load(large), "limit of 16 MiB");
        assertRefused(() -> Scenario.load(folder.resolve("lage.yaml")), "no such file; did you mean large.yaml?");
        assertRefused(() -> Scenario.load(folder), "it is a folder");
        assertRefused(() -> Scenario.parse(""), "not a scenario");
        assertRefused(() -> Scenario.parse("a:\n\tb: 1"), "scenario:2: this is not valid YAML: a tab cannot indent");
        Path json = Runs.write(folder.resolve("s.json"), "{\n\"steps\": 1,\n\"steps\": 2}");
        assertRefused(() -> Scenario.load(json), "s.json:3: steps: the key \"steps\" is repeated");
    }

    @ParameterizedTest
    @CsvSource({
        "machine.network.latency=2, no unit",
        "phases.tracers.fields=n, unknown name",
        "parameters.column=60s, 100 days"
    })
    void findsASlipBeforeWeighingABillionSteps(String assignment, String message) {
        String[] parts = assignment.split("=");
        assertRefused(
                () -> Scenario.parse("{extends: sea-ice, steps: 1e9, partitioner: hilbert, variants: {}}")
                        .with(parts[0], parts[1]),
                message);
    }

    @Test
    void refusesAPartitionWithItsAxesSwapped() throws IOException {
        Path file = Runs.write(folder.resolve("parts"), "0 0\n0 0\n1 1\n");
        assertRefused(
                () -> Runs.row("domain.grid=[3, 2]", "partitioner={type: file, file: '" + file + "'}"),
                "are x and y swapped?");
    }
}
