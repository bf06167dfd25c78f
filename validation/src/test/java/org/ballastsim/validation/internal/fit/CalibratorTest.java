package org.ballastsim.validation.internal.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ballastsim.scenarios.Monitor;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.analysis.ClockLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalibratorTest {
    private static final String SCENARIO = """
            domain: {grid: [48, 24], boundary: {x: cyclic}}
            fields: {ice: j < 5}
            steps: 2
            phases:
              - {compute: column, cost: column * ice + 1us}
              - {region: solver, repeat: 5, phases: [{compute: stress, cost: stress}, {halo: edge}, {allreduce: norm}]}
              - {halo: state, fields: 200}
            timers: {Column: {of: column, stat: max}, Stress: solver/stress, Norm: solver/norm, State: state}
            machine: {network: {latency: latency, bandwidth: bandwidth}}
            partitioner: cartesian
            """;
    private static final double[] TRUTH = {20e-6, 2e-6, 15e-6, 2e8};
    private static final String POOR =
            "parameters: {column: {fit: 1ms}, stress: {fit: 30ns}, latency: {fit: 100ns}, bandwidth: {fit: 50GB/s}}\n";

    private static Calibration calibrate(String yaml) {
        return Calibrator.calibrate(Study.of(Scenario.parse(yaml)).internal());
    }

    /** For each of some rank counts, the true total and timers. */
    private static Map<Integer, double[]> truth() {
        Map<Integer, double[]> times = new TreeMap<>();
        for (int ranks : new int[] {4, 8, 16, 32}) {
            StudyRunner runner = Study.of(Scenario.parse(SCENARIO
                            + "parameters: {column: 20us, stress: 2us, latency: 15us, bandwidth: 200MB/s}\nranks: "
                            + ranks))
                    .internal();
            PreparedRun prepared = runner.builder().prepare(runner.scenario().variant(null));
            StudyRunner.Timed run = runner.time(prepared, done -> {});
            double column = ClockLine.tree(runner.diagnose(prepared).analysis().phases(), prepared.schedule())
                    .get(0)
                    .time()
                    .max();
            times.put(ranks, new double[] {
                run.time().mean(),
                column,
                run.timers().get("solver/stress"),
                run.timers().get("solver/norm"),
                run.timers().get("state")
            });
        }
        return times;
    }

    private static String measured(Map<Integer, double[]> truth, DoubleSupplier noise) {
        return truth.entrySet().stream()
                .map(run -> ("  on " + run.getKey() + ": {ranks: " + run.getKey()
                                + ", measured: {total: %ss, timers: {Column: %ss, Stress: %ss, Norm: %ss,"
                                + " State: %ss}}}\n")
                        .formatted(Arrays.stream(run.getValue())
                                .mapToObj(time -> time * noise.getAsDouble())
                                .toArray()))
                .collect(Collectors.joining("", "variants:\n", ""));
    }

    @Test
    void hiddenParametersAreRecoveredFromAPoorStart() {
        List<Calibration.Estimate> found =
                calibrate(SCENARIO + POOR + measured(truth(), () -> 1)).parameters();
        for (int n = 0; n < TRUTH.length; n++) {
            assertThat(found.get(n).value() / TRUTH[n]).isCloseTo(1, within(0.01));
            assertThat(found.get(n).determined()).isTrue();
        }
    }

    @Test
    void withNoiseTheIntervalsCoverTheTruthAsOftenAsTheySay() {
        Map<Integer, double[]> truth = truth();
        var random = new Random(1);
        int fits = 150;
        int covered = 0;
        for (int target = 0; target < fits; target++) {
            List<Calibration.Estimate> found = calibrate(
                            SCENARIO + POOR + measured(truth, () -> 1 + 0.05 * random.nextGaussian()))
                    .parameters();
            covered += (int) IntStream.range(0, TRUTH.length)
                    .filter(n -> found.get(n).low() <= TRUTH[n]
                            && TRUTH[n] <= found.get(n).high())
                    .count();
        }

        assertThat((double) covered / fits / TRUTH.length).isBetween(0.92, 0.98);
    }

    @Test
    void whatTheDataCannotPartIsNotDeterminedAndNorIsAWhatIfOnIt() {
        Calibration target = calibrate("""
                domain: {grid: 8}
                parameters: {a: {fit: 1ms}, b: {fit: 1ms}, serial: {fit: 1ms}}
                phases: [{compute: one, cost: a}, {compute: two, cost: b}, {compute: rest, per_rank: serial}]
                partitioner: cartesian
                variants:
                  one: {ranks: 1, measured: [29ms, 30ms, 90ms]}
                  two: {ranks: 2, measured: 18ms}
                  four: {ranks: 4, measured: 12.01ms}
                  eight: {ranks: 8, measured: {total: 400ms, steps: 10, holdout: true}}
                  tuned: {ranks: 1, changes: [{speed_up: one, by: 2}]}
                """);
        assertThat(target.parameters())
                .extracting(Calibration.Estimate::determined)
                .containsExactly(false, false, true);
        assertThat(target.range(target.comparison().predictions().get(1)).restsOn())
                .isEmpty();
        assertThat(target.range(target.comparison().predictions().get(4)).restsOn())
                .contains("a");
        // 24 ms over 8 ranks and 6 ms more, ten times; the wild measurement has had no say.
        assertThat(target.variants().get("eight").residuals().get(0).predicted())
                .isCloseTo(0.090, within(0.001));
    }

    @Test
    void superlinearScalingIsNamedUnlessTheCacheIsDescribed() {
        String yaml = """
                domain: {grid: [16, 16]}
                parameters: {column: {fit: 1ms}, latency: {fit: 1ms}}
                phases: [{compute: work, cost: column}, {halo: edge}]
                partitioner: cartesian
                variants: {a: {ranks: 2, measured: 140ms}, b: {ranks: 4, measured: 64ms}, c: {ranks: 8, measured: 30ms}}
                machine: {network: {latency: latency, bandwidth: unlimited}%s}
                """;
        List<String> warnings = new ArrayList<>();
        Function<String, Calibration> target = more -> Calibrator.calibrate(heard(yaml.formatted(more), warnings));
        assertThat(target.apply("").parameters().get(1).value()).isZero();
        assertThat(warnings).singleElement().asString().contains("superlinearly", "latency", "compute_scale");
        assertThat(target.apply(", compute_scale: 1 + rank_cells / 300")
                        .parameters()
                        .get(1)
                        .value())
                .isPositive();
        assertThat(warnings).hasSize(1);
    }

    @Test
    void aRarePhaseThatTheStepsDoNotCoverEvenlyIsWarnedOf() {
        List<String> warnings = new ArrayList<>();
        Calibrator.calibrate(heard(
                "{domain: {grid: 2}, ranks: 1, partitioner: cartesian, steps: 10, parameters: {a: {fit: 1s}},"
                        + " phases: [{compute: output, cost: a, every: 24}], measured: {total: 9s, steps: 240}}",
                warnings));
        assertThat(warnings).anyMatch(warning -> warning.contains("every 24 steps"));
    }

    private static StudyRunner heard(String yaml, List<String> warnings) {
        return Study.of(Scenario.parse(yaml))
                .monitor(new Monitor() {
                    @Override
                    public void warning(String warning) {
                        warnings.add(warning);
                    }
                })
                .internal();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1ms | measured: 1s | nothing is to be fitted
            {fit: 1ms} | steps: 1 | nothing to fit to
            {fit: 0} | measured: 1s | not from 0
            {fit: 1ms} | measured: 5 | unit
            {fit: 1ms} | measured: {total: 1s, over: 1d} | step_length
            {fit: 1ms} | measured: 1s, timers: {T: wrok} | did you mean work
            """)
    void refusals(String parameter, String more, String message) {
        assertThatThrownBy(() ->
                        calibrate("{domain: {grid: 2}, ranks: 1, partitioner: cartesian, phases: [{compute: work, cost:"
                                + " a}], parameters: {a: " + parameter + "}, " + more + "}"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
