package org.ballastsim.cli.internal.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.Outputs;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.ballastsim.validation.internal.fit.Calibration;
import org.ballastsim.validation.internal.fit.Calibrator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The cases in validation/cases, against what was measured. They take half a minute, so only CI runs them. */
@Tag("slow")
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

    /** The Salish Sea misses the 10% that the others keep, as docs/accuracy.md says. */
    @ParameterizedTest
    @CsvSource({"wrf-shapes, 0.1", "roms-shapes, 0.1", "wrf-12km, 0.1", "wrf-2.5km, 0.1", "nemo-salish-sea, 0.125"})
    void eachLayoutAsTheOthersPredictIt(String name, double bound) {
        assertThat(calibrate(name).variants().entrySet().stream()
                        .filter(run -> !run.getKey().equals("1x1"))
                        .map(Map.Entry::getValue)
                        .mapToDouble(
                                run -> Math.abs(run.fromOthers().orElseThrow().time()
                                                / run.measured().orElseThrow()
                                        - 1))
                        .average()
                        .orElseThrow())
                .isLessThan(bound);
    }

    @ParameterizedTest
    @CsvSource({"wrf-12km, wrf", "roms-shapes, roms", "nemo-salish-sea, nemo"})
    void theCasesHaveTheScriptsOfThePacks(String name, String model, @TempDir Path folder) throws IOException {
        Outputs.of("init", "../validation/cases/settings/" + model, "--size=398,898", "-o", folder.resolve("s.yaml"));
        String phases = Files.readString(folder.resolve("s.yaml")).replaceFirst("(?s).*?(\\nphases:.*?\\n)\\n.*", "$1");
        assertThat(Path.of("../validation/cases", name + ".yaml")).content().contains(phases);
    }
}
