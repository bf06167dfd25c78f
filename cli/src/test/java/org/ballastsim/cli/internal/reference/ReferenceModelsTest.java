package org.ballastsim.cli.internal.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.Outputs;
import org.ballastsim.formats.internal.profile.Region;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.partitioners.internal.tiling.Tiling;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real run folders of six models, against the figures in their manifest. */
@EnabledIf("org.ballastsim.cli.internal.Programs#hasReference")
class ReferenceModelsTest {
    @TempDir
    Path folder;

    private static Path real(String name) {
        return Path.of(System.getenv("BALLAST_REFERENCE"), "models", name);
    }

    private Path init(String name, String... options) {
        Path file = folder.resolve("s.yaml");
        assertThat(Outputs.of(Stream.concat(Stream.of("init", real(name), "-o", file), Stream.of(options))
                                .toArray())
                        .err())
                .isEmpty();
        return file;
    }

    @ParameterizedTest
    @CsvSource({
        "mom6/bering-24, --format=json, 24, 6, 63.858478",
        "nemo/amm7-1212, '--size=297,375 --format=json', 1212, 8640, 762.7",
        "wrf/small-8, --format=json, 8, 480, 155.35",
        "roms/upwelling-8, --format=json, 8, 288, 24.52",
        "mpas/ec60to30-256, --format=json, 256, 12, 6.81695",
        "mitgcm/llc90-8, --format=json, 8, 8, 82.977"
    })
    void tuneReproducesEachRun(String name, String options, int ranks, int steps, double seconds) throws IOException {
        JsonNode run = Outputs.of(Stream.concat(Stream.of("tune", real(name)), Stream.of(options.split(" ")))
                        .toArray())
                .json()
                .at("/variants/0");
        assertThat(run.get("ranks").asInt()).isEqualTo(ranks);
        assertThat(run.get("steps").asInt()).isEqualTo(steps);
        assertThat(run.get("measured_time_s").asDouble()).isCloseTo(seconds, withinPercentage(0.01));
        assertThat(run.get("time_s").asDouble()).isCloseTo(seconds, withinPercentage(2));
    }

    /** The sizes are those of the first tiles along x, and then along y. */
    @ParameterizedTest
    @CsvSource({
        "mom6/bering-24, 4 x 6, 60 59 59 59, 47 46 46 46 46 46",
        "nemo/gyre-768, 32 x 24, 142 141, 126 125",
        "wrf/small-8, 2 x 4, 37, 15",
        "roms/upwelling-8, 4 x 2, 10 11 11 9, 40 40"
    })
    void theTilesAreThoseOfTheLogs(String name, String layout, String widths, String heights) {
        StudyRunner runner = Study.of(Scenario.load(init(name))).internal();
        var tiling = (Tiling) runner.builder()
                .partition(runner.scenario().variant(null))
                .partition()
                .rule();
        IntFunction<String> sizes = axis -> IntStream.range(0, axis == 0 ? tiling.columns() : tiling.rows())
                .map(n -> axis == 0 ? n : n * tiling.columns())
                .mapToObj(tile -> "" + (tiling.end(tile, axis) - tiling.start(tile, axis)))
                .collect(Collectors.joining(" "));
        assertThat(tiling).hasToString(layout);
        assertThat(sizes.apply(0)).startsWith(widths);
        assertThat(sizes.apply(1)).startsWith(heights);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        mom6/bering-24        | --machine=archer2 | grid: [237, 277];levels: 75;step_length: 600s;every: 6
        nemo/gyre-768         | --machine=archer2 | grid: [4502, 3002];levels: 31;barotropic_exchanges: 14;sums: 2
        mitgcm/llc90-8        | --machine=archer2 | layout: [8, 1], tile: [30, 30], halo: 4;[270, 90]];108, 117]
        roms/upwelling-8      | --machine=archer2 | ghosts: 3;tracers: 14;fast_steps: 42;x: cyclic
        nemo/orca36-settings  | --size=2240,2050  | layout: [224, 205];nn_hls: 1;ranks: 45920;steps: 720
        """)
    void theSettingsShapeTheScenario(String name, String option, String lines) {
        assertThat(init(name, option)).content().contains(lines.split(";"));
    }

    @Test
    void theNamelistOfMpasNeedsAMeshAndRanks() {
        assertThat(Outputs.of("tune", real("mpas/ocean-settings")).err()).contains("--mesh");
        assertThat(init("mpas/ocean-settings", "--mesh=../samples/mpas.nc", "--ranks=1"))
                .content()
                .contains("ghosts: 3", "steps: 2880", "step_length: 300s", "subcycles: 40");
    }

    @ParameterizedTest
    @CsvSource({
        "mom6/bering-24/stdout.log, Ocean dynamics, 45.265729, 45.271005, 45.282086",
        "nemo/amm7-1212/timing.output, compute, 264.338, 527.851, 647.561",
        "nemo/amm7-1212/timing.output, trc_nxt, 30.276, 205.7108, 239.608",
        "roms/upwelling-8/roms.log, Total, 24.12, 24.391, 24.52",
        "roms/upwelling-8/roms.log, Model 2D kernel, NaN, 6.10775, NaN",
        "roms/upwelling-8/roms.log, 2D halo exchanges, NaN, 1.789125, NaN",
        "mpas/ec60to30-256/log.ocean.0000.out, time integration, NaN, 6.5443, 6.81695",
        "mitgcm/llc90-8/STDOUT.0000, ALL, NaN, 100.704, NaN",
        "mitgcm/llc90-8/STDOUT.0000, SOLVE_FOR_PRESSURE, NaN, 2.442, NaN",
        "mitgcm/llc90-8/STDOUT.0000, BLOCKING_EXCHANGES, NaN, 0.417, NaN"
    })
    void eachTimerIsReadForWhatItMeans(String file, String name, double min, double mean, double max) {
        List<String> warnings = new ArrayList<>();
        Region region = ModelPacks.readProfile(InputFile.of(real(file)), warnings::add)
                .find(name)
                .orElseThrow();
        assertThat(new double[] {region.min(), region.mean(), region.max()})
                .containsExactly(new double[] {min, mean, max}, within(1e-3));
        assertThat(warnings).isEmpty();
    }
}
