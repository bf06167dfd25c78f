package org.ballastsim.scenarios;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.input.Setting;

/** Short ways to run a scenario in a test. */
final class Runs {
    /** Four ranks with two cells each in a row. On its network a lone message of 1,000 bytes takes 8 us. */
    static final String ROW = """
            version: 1
            domain: {grid: [8, 1]}
            phases:
              - compute: work
                cost: 1us * cell
            machine:
              network: {latency: 5us, bandwidth: 1GB/s, overhead: 1us}
            ranks: 4
            partitioner: cartesian
            """;

    private Runs() {}

    /** The scenario above with some {@code KEY=VALUE} changed. */
    static Scenario row(String... assignments) {
        return changed(Scenario.parse(ROW), assignments);
    }

    private static Scenario changed(Scenario original, String... assignments) {
        Scenario scenario = original;
        for (String assignment : assignments) {
            String[] parts = assignment.split("=", 2);
            scenario = scenario.with(parts[0], parts[1]);
        }
        return scenario;
    }

    static Comparison compare(Scenario scenario) {
        return Study.of(scenario).compare();
    }

    static Prediction predict(Scenario scenario, String... assignments) {
        return (Prediction) compare(changed(scenario, assignments)).variants().get(0);
    }

    static double microseconds(Prediction run) {
        return Math.rint(run.time() * 1e12) / 1e6;
    }

    static double[] microseconds(Prediction run, Function<Prediction, RankTimes> times) {
        return IntStream.range(0, run.ranks())
                .mapToDouble(rank -> Math.rint(times.apply(run).of(rank) * 1e12) / 1e6)
                .toArray();
    }

    static PartitionedVariant cut(Scenario scenario) {
        StudyRunner runner = Study.of(scenario).internal();
        return runner.builder().partition(runner.scenario().variant(null));
    }

    /** A domain from a file, on one rank. */
    static PartitionedVariant cut(Path file, String key, String more) {
        return cut(Scenario.parse(
                "{ranks: 1, partitioner: bisection, domain: {" + key + ": " + file + ", " + more + "}}"));
    }

    static double[] field(PartitionedVariant cut, String name, int step) {
        return cut.scope()
                .formula(Setting.ofText(cut.request().options().place(), name), Quantity.ANY)
                .values(step, cut.domain().wetCells());
    }

    static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    static byte[] gzip(byte[] bytes) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }
}
