package org.ballastsim.cli.internal.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.ballastsim.validation.internal.fit.Calibration;
import org.ballastsim.validation.internal.fit.Calibrator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** The cases in validation/cases, against what was measured. They take half a minute, so only CI runs them. */
@EnabledIfEnvironmentVariable(named = "BALLAST_ALL_TESTS", matches = ".+")
class AccuracyCasesTest {
    private static Calibration calibrate(String name) {
        return Calibrator.calibrate(Study.of(Scenario.load(Path.of("../validation/cases", name + ".yaml")))
                .internal());
    }

    private static double worstHeldOut(Calibration fit) {
        return fit.variants().values().stream()
                .filter(Calibration.Verdict::holdout)
                .map(verdict -> verdict.residuals().get(0))
                .mapToDouble(total -> Math.abs(total.predicted() / total.measured() - 1))
                .max()
                .orElseThrow();
    }

    @Test
    void mom4AfterAggregationAndOnFewerRanks() {
        Calibration fit = calibrate("mom4");
        ToDoubleFunction<String> total =
                name -> fit.variants().get(name).residuals().get(0).predicted();
        assertThat(worstHeldOut(fit)).isLessThan(0.08);
        assertThat(fit.variants().get("150 after").residuals().get(1).predicted())
                .isBetween(0.7, 2.5);
        assertThat(total.applyAsDouble("150 before") - total.applyAsDouble("150 after"))
                .isBetween(10.0, 20.0);
        assertThat(total.applyAsDouble("90 before") - total.applyAsDouble("90 after"))
                .isBetween(9.0, 16.0);
    }

    @Test
    void theLargestRunOfEachScalingStudy() {
        var errors = Stream.of("mom5-quarter-degree", "mom5-tenth-degree", "opensbli")
                .mapToDouble(name -> worstHeldOut(calibrate(name)))
                .summaryStatistics();
        assertThat(errors.getMax()).isLessThan(0.15);
        assertThat(errors.getAverage()).isLessThan(0.08);
    }

    @Test
    void lammpsAfterBalancing() {
        assertThat(worstHeldOut(calibrate("lammps"))).isLessThan(0.15);
    }
}
