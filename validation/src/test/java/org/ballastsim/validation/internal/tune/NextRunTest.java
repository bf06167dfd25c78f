package org.ballastsim.validation.internal.tune;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.range.Ranges;
import org.ballastsim.scenarios.internal.range.Sensitivity;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.validation.internal.fit.Calibrator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The run that is proposed finds the true best sooner than runs chosen at random do. */
@Tag("slow")
class NextRunTest {
    private static final int TRIALS = Integer.getInteger("ballast.trials", 10);

    private static final String SCENARIO = """
            domain: {grid: [48, 48], boundary: {x: cyclic}}
            fields: {ice: j < 8 or j > 41}
            phases:
              - {compute: column, cost: column * ice + water, per_patch: ghost * patch_ghosts}
              - {compute: unknown, %s}
              - {region: solver, repeat: 20, phases: [{compute: stress, cost: column / 50 * ice}, {halo: edge}]}
            machine: {network: {latency: latency, bandwidth: 1GB/s}}
            parameters: %s
            ranks: 8
            variants:
            """;

    private static final String PRIORS = "{column: {fit: 30us, within: 3}, water: {fit: 4us, within: 3},"
            + " ghost: {fit: 1us, within: 3}, latency: {fit: 10us, within: 3}}";

    private static final List<String> SETTINGS = Stream.of("cartesian", "roundrobin", "sectrobin")
            .flatMap(type -> Stream.of(
                            "24, 12", "6, 48", "12, 24", "12, 12", "6, 24", "6, 12", "8, 8", "12, 4", "6, 6", "4, 4")
                    .map(block -> "partitioner: {type: cice, distribution_type: " + type + ", block: [" + block + "]}"))
            .toList();

    private record Option(int index, Sensitivity sensitivity, OptionalDouble measured) implements Shortlist.Entry {
        @Override
        public double time() {
            return measured.orElse(sensitivity.seconds());
        }
    }

    private static String variants(Map<Integer, Double> measured) {
        return IntStream.range(0, SETTINGS.size())
                .mapToObj(n -> "  v" + n + ": {" + SETTINGS.get(n)
                        + (measured.containsKey(n) ? ", measured: " + measured.get(n) + "s" : "") + "}\n")
                .collect(Collectors.joining());
    }

    /** Its costs are drawn from the priors, and it has costly cells of which the scenario knows nothing. */
    private static double[] truth(Random random) {
        DoubleUnaryOperator drawn = usual -> usual * Math.exp(0.56 * random.nextGaussian());
        String costs = "{column: " + drawn.applyAsDouble(30) + "us, water: " + drawn.applyAsDouble(4) + "us, ghost: "
                + drawn.applyAsDouble(1) + "us, latency: " + drawn.applyAsDouble(10) + "us}";
        String lacking =
                "cost: 15us * (abs(i - " + random.nextInt(48) + ") < 10 and abs(j - " + random.nextInt(48) + ") < 10)";
        return Study.of(Scenario.parse(SCENARIO.formatted(lacking, costs) + variants(Map.of())))
                .compare()
                .predictions()
                .stream()
                .mapToDouble(Prediction::time)
                .toArray();
    }

    private static Shortlist<Option> shortlist(Map<Integer, Double> measured) {
        StudyRunner fitted = Calibrator.calibrate(
                        Study.of(Scenario.parse(SCENARIO.formatted("cost: 0", PRIORS) + variants(measured)))
                                .internal())
                .fitted();
        Ranges ranges = fitted.ranges().orElseThrow();
        return new Shortlist<>(
                IntStream.range(0, SETTINGS.size())
                        .mapToObj(n -> new Option(
                                n,
                                ranges.sensitivity(fitted.builder()
                                        .prepare(fitted.scenario().variant("v" + n))),
                                measured.containsKey(n) ? OptionalDouble.of(measured.get(n)) : OptionalDouble.empty()))
                        .toList(),
                ranges);
    }

    /** Counts the runs, after the first, until the setting that is offered is within a run's noise of the best. */
    private static int runsNeeded(int seed, boolean asProposed) {
        var random = new Random(7919L * seed);
        double[] truth = truth(random);
        Map<Integer, Double> measured = new HashMap<>();
        for (int next = random.nextInt(truth.length); ; ) {
            measured.put(next, truth[next] * (1 + 0.03 * random.nextGaussian()));
            Shortlist<Option> shortlist = shortlist(measured);
            if (truth[shortlist.safest().index()] < 1.03 * StatUtils.min(truth) || measured.size() > 8) {
                return measured.size() - 1;
            }
            next = asProposed
                    ? shortlist.mostTelling().orElseThrow().getKey().index()
                    : random.ints(0, truth.length)
                            .filter(n -> !measured.containsKey(n))
                            .findFirst()
                            .orElseThrow();
        }
    }

    @Test
    void theProposedRunsFindTheBestSooner() {
        int proposed =
                IntStream.range(0, TRIALS).map(seed -> runsNeeded(seed, true)).sum();
        int atRandom =
                IntStream.range(0, TRIALS).map(seed -> runsNeeded(seed, false)).sum();
        System.out.println(
                "In " + TRIALS + " trials: " + proposed + " runs as proposed, and " + atRandom + " at random");
        assertThat(proposed).isLessThan(atRandom);
    }
}
