package org.ballastsim.validation.internal.fit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.range.Interval;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ranges hold the truth as often as they say, also where the truth has a cost that the scenario lacks. */
class RangeCoverageTest {
    private static final String SCENARIO = """
            domain: {grid: [48, 48], boundary: {x: cyclic}}
            fields: {ice: j < 8 or j > 41}
            phases:
              - {compute: column, cost: column * ice + water}
              - {compute: unknown, %s}
              - {region: solver, repeat: 20, phases: [{compute: stress, cost: column / 50 * ice}, {halo: edge}]}
              - {allreduce: norm}
            machine: {network: {latency: latency, bandwidth: 1GB/s}}
            parameters: %s
            variants:
            """;

    private static final List<String> LACKING = List.of(
            "per_patch: 60us",
            "per_patch: 2us * patch_ghosts",
            "per_patch: 8us * patch_ny",
            "cost: 12us * (i < 12)",
            "per_rank: 400us");

    private static final List<String> VARIANTS = Stream.of(4, 8, 16)
            .flatMap(ranks -> Stream.of("[12, 12]", "[6, 24]", "[6, 6]", "[4, 4]", "[24, 3]")
                    .map(block -> "ranks: " + ranks
                            + ", partitioner: {type: cice, distribution_type: roundrobin, block: " + block + "}"))
            .toList();

    private static String variants(IntFunction<String> more) {
        return IntStream.range(0, VARIANTS.size())
                .mapToObj(n -> "  v" + n + ": {" + VARIANTS.get(n) + more.apply(n) + "}\n")
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 6})
    void withACostLackingAndNoiseNineInTenTimesLieInTheirRanges(int measured) {
        var random = new Random(measured);
        var held = new DoubleSummaryStatistics();
        var widths = new DoubleSummaryStatistics();
        for (String lacking : LACKING) {
            List<Prediction> truth = Study.of(
                            Scenario.parse(SCENARIO.formatted(lacking, "{column: 30us, water: 4us, latency: 10us}")
                                    + variants(n -> "")))
                    .compare()
                    .predictions();
            for (int trial = 0; trial < 6; trial++) {
                double[] times = truth.stream()
                        .mapToDouble(run -> run.time() * (1 + 0.03 * random.nextGaussian()))
                        .toArray();
                List<Integer> seen = random.ints(0, times.length)
                        .distinct()
                        .limit(measured)
                        .boxed()
                        .toList();
                Calibration fit = Calibrator.calibrate(Study.of(Scenario.parse(SCENARIO.formatted(
                                        "cost: 0", "{column: {fit: 20us}, water: {fit: 2us}, latency: {fit: 20us}}")
                                + variants(n -> seen.contains(n) ? ", measured: " + times[n] + "s" : "")))
                        .internal());
                IntStream.range(0, times.length).filter(n -> !seen.contains(n)).forEach(n -> {
                    Interval range =
                            fit.range(fit.comparison().predictions().get(n)).time();
                    held.accept(range.holds(times[n]) ? 1 : 0);
                    widths.accept((range.high() - range.low()) / 2 / times[n]);
                });
            }
        }
        System.out.printf(
                "%d measured: %.1f%% of %d held, mean half-width %.0f%%%n",
                measured, 100 * held.getAverage(), held.getCount(), 100 * widths.getAverage());
        assertThat(held.getAverage()).isGreaterThanOrEqualTo(0.9);
        assertThat(widths.getAverage())
                .as("ranges that are wide enough to say nothing")
                .isLessThan(measured == 1 ? 1.5 : 0.6);
    }
}
