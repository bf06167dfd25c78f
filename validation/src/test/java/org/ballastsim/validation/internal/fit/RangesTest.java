package org.ballastsim.validation.internal.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import org.ballastsim.scenarios.Comparison;
import org.ballastsim.scenarios.Prediction;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.advice.Advice;
import org.ballastsim.scenarios.internal.advice.Advisor;
import org.ballastsim.scenarios.internal.range.FitRange;
import org.ballastsim.scenarios.internal.range.Interval;
import org.ballastsim.scenarios.internal.search.Search;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.validation.internal.scale.ScalingStudy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What priors, repeats and the fitted file do to ranges. */
class RangesTest {
    private static final String LINE = """
            domain: {grid: %d}
            ranks: 2
            partitioner: cartesian
            machine: {network: {latency: lag, bandwidth: unlimited}}
            phases: [{compute: work, cost: column}, {halo: update, repeat: 10}]
            parameters: %s
            variants: %s
            """;

    private static final String OPEN = "{column: {fit: 1ms}, lag: {fit: 1ms}}";
    private static final String ONE_RUN = "{today: {measured: 36ms}, aggregated: {changes: [{aggregate: update}]}}";

    private static Calibration calibrate(int cells, String parameters, String variants) {
        return Calibrator.calibrate(Study.of(Scenario.parse(LINE.formatted(cells, parameters, variants)))
                .internal());
    }

    private static FitRange last(Calibration fit) {
        List<Prediction> runs = fit.comparison().predictions();
        return fit.range(runs.get(runs.size() - 1));
    }

    @Test
    void whereTheDataSayNothingAPriorIsTheRange() {
        Calibration.Estimate lag = calibrate(
                        16, "{column: {fit: 1ms}, lag: {fit: 9us, within: 3}}", "{a: {ranks: 1, measured: 1s}}")
                .parameters()
                .get(1);
        assertThat(lag.value()).isCloseTo(9e-6, withinPercentage(0.1));
        assertThat(lag.low()).isCloseTo(3e-6, withinPercentage(8));
        assertThat(lag.high()).isCloseTo(27e-6, withinPercentage(8));
        assertThat(lag.determined()).isFalse();
    }

    @Test
    void aPriorKeepsACostFromZero() {
        String runs = "{two: {measured: 200ms}, four: {ranks: 4, measured: 98ms}}";
        assertThat(calibrate(200, OPEN, runs).comparison().warnings())
                .anyMatch(warning -> warning.contains("lag to 0"));
        assertThat(calibrate(200, "{column: {fit: 1ms}, lag: {fit: 100us, within: 3}}", runs)
                        .parameters()
                        .get(1)
                        .value())
                .isGreaterThan(50e-6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1ms", "1us"})
    void aGainThatOneRunLeavesOpenHasAWideRangeFromAnyStart(String start) {
        FitRange range = last(calibrate(16, "{column: {fit: 1ms}, lag: {fit: " + start + "}}", ONE_RUN));
        assertThat(range.speedup().orElseThrow().low()).isLessThan(1.15);
        assertThat(range.speedup().orElseThrow().high()).isBetween(3.0, 12.0);
        assertThat(range.restsOn()).contains("lag");
    }

    @Test
    void aRangeStopsNearThePossible() {
        FitRange range = last(calibrate(
                200, OPEN, "{two: {measured: 200ms}, four: {ranks: 4, measured: 100ms}, many: {ranks: 200}}"));
        assertThat(range.speedup().orElseThrow().high()).isBetween(100.0, 150.0);
    }

    @Test
    void scatterWidensARangeAndOneOddRunDoesNot() {
        ToDoubleFunction<String> width = runs -> {
            Interval time = last(calibrate(16, "{column: {fit: 1ms}, lag: 0s}", "{a: {measured: " + runs + "}}"))
                    .time();
            return time.high() / time.low() - 1;
        };
        double steady = width.applyAsDouble("[7.9s, 8s, 8.1s]");
        assertThat(steady).isGreaterThan(0.1);
        assertThat(width.applyAsDouble("[4s, 8s, 12s]")).isGreaterThan(3 * steady);
        assertThat(width.applyAsDouble("[14s, 7.9s, 8s, 8s, 8.1s]")).isCloseTo(steady, withinPercentage(10));
    }

    @Test
    void theFittedFileGivesEveryStudyTheSameRanges() {
        Calibration fit = calibrate(16, OPEN, ONE_RUN);
        var text = new StringWriter();
        fit.writeScenario(Path.of(""), new PrintWriter(text, true));
        Scenario fitted = Scenario.parse(text.toString());
        Comparison again = Study.of(fitted).compare();
        assertThat(again.internal(again.predictions().get(1))).contains(last(fit));

        StudyRunner runner = Study.of(fitted.with("search.vary.ranks", "[2]")).internal();
        Interval today = fit.range(fit.comparison().predictions().get(0)).time();
        Advice advice = Advisor.advise(runner, runner.scenario().variant(null));
        assertThat(advice.range(advice.changes().get(0).get(0))).contains(last(fit));
        var search = new Search(runner, runner.scenario().variant(null));
        search.run(Search.Shard.WHOLE);
        search.addRanges();
        assertThat(search.ranking()
                        .range(search.ranking().best().get(0))
                        .orElseThrow()
                        .time())
                .isEqualTo(today);
        assertThat(ScalingStudy.simulate(
                                runner, runner.scenario().variant(null), List.of(2, 4, 8), OptionalDouble.empty())
                        .points()
                        .get(0)
                        .range())
                .contains(today);

        Comparison known = Study.of(fitted.with("parameters.lag", "1ms").with("parameters.column", "1ms"))
                .compare();
        assertThat(known.internal(known.predictions().get(1)).orElseThrow().restsOn())
                .as("once the user has set them")
                .isEmpty();
    }
}
