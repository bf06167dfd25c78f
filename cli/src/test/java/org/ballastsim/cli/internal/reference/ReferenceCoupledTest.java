package org.ballastsim.cli.internal.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.Outputs;
import org.ballastsim.models.internal.pack.coupled.CoupledCases;
import org.ballastsim.models.internal.pack.coupled.Slot;
import org.ballastsim.models.internal.pack.coupled.Timing;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Real layouts and timers of coupled models, against the figures in their manifest. */
@EnabledIf("org.ballastsim.cli.internal.Programs#hasReference")
class ReferenceCoupledTest {
    @TempDir
    static Path cases;

    private static Path real(String name) {
        return Path.of(System.getenv("BALLAST_REFERENCE"), "coupled", name);
    }

    @BeforeAll
    static void layOutTheCases() throws IOException, InterruptedException {
        assertThat(new ProcessBuilder(
                                "python3",
                                real("case_folders.py").toString(),
                                cases.resolve("all").toString())
                        .inheritIO()
                        .start()
                        .waitFor())
                .isZero();
    }

    static Stream<List<String>> rows() throws IOException {
        return Files.readAllLines(real("MANIFEST.tsv")).stream().skip(1).map(row -> List.of(row.split("\t", -1)));
    }

    /** A table of timers is put beside the settings that it ran with. */
    private static Path source(List<String> row) throws IOException {
        Path file = real(row.get(0));
        if (row.get(0).endsWith("_stats")) {
            return cases.resolve("all").resolve(row.get(0).replaceAll("runs/|\\.model.*", ""));
        } else if (!row.get(0).contains("ESMF")) {
            return file;
        }
        Path folder = Files.createTempDirectory(cases, "case");
        Path order = real(row.get(9).split(" ")[1]);
        for (Path each : List.of(file, order, order.resolveSibling("nuopc.runconfig"))) {
            if (Files.exists(each)) {
                Files.copy(each, folder.resolve(each.getFileName()));
            }
        }
        return folder;
    }

    @ParameterizedTest
    @MethodSource("rows")
    void eachFileReadsToItsFigures(List<String> row) throws IOException {
        CoupledCases read = CoupledCases.read(List.of(source(row)), ModelPacks::driverOf, warning -> {
            throw new AssertionError(warning);
        });
        Map<String, Slot> layout = read.today().layout();
        assertThat(read.sequence().components()).contains("atm", "ocn");
        Pattern.compile("(\\w+)=(\\d+)x(\\d+)@(\\d+)/?(\\d*)")
                .matcher(row.get(5))
                .results()
                .forEach(part -> assertThat(layout.get(part.group(1)))
                        .isEqualTo(new Slot(
                                Integer.parseInt(part.group(2)),
                                Integer.parseInt(part.group(3)),
                                Integer.parseInt(part.group(4)),
                                part.group(5).isEmpty() ? 1 : Integer.parseInt(part.group(5)))));
        Pattern.compile("(\\w+)=(\\d+)\\.\\.(\\d+)")
                .matcher(row.get(5))
                .results()
                .forEach(part -> {
                    Slot slot = layout.get(part.group(1).replace("MED", "cpl").toLowerCase(Locale.ROOT));
                    assertThat(slot.first() + ".." + (slot.first() + slot.ranks() * slot.threads() - 1))
                            .isEqualTo(part.group(2) + ".." + part.group(3));
                });
        if (row.get(5).startsWith("as the runs")) {
            assertThat(read.all().stream()
                            .map(one -> one.name().split(" ")[0])
                            .collect(Collectors.joining(" ", ": ", "")))
                    .isSubstringOf(row.get(5));
        }
        if (row.get(0).startsWith("runs")) {
            Timing timing = read.today().timing().orElseThrow();
            assertThat(timing.days()).isCloseTo(Double.parseDouble(row.get(6)), within(1e-9));
            assertThat(timing.total()).isCloseTo(Double.parseDouble(row.get(7)), within(1e-3));
            // The manifest counts the writers of UFS with its atmosphere, and does not make up for the ocean's first
            // step.
            Pattern.compile("(\\w+)=([\\d.]+)")
                    .matcher(row.get(8).replaceFirst(row.get(0).contains("ufs") ? "atm=" : "^", ""))
                    .results()
                    .forEach(part -> assertThat(timing.seconds().get(part.group(1)))
                            .as(part.group(1))
                            .isCloseTo(Double.parseDouble(part.group(2)), withinPercentage(0.03)));
        }
    }

    @Test
    void e3smIsPredictedFromItsOtherLayoutsWithinThreePercent() throws IOException {
        List<Double> errors = new ArrayList<>();
        for (File set : cases.resolve("all").toFile().listFiles()) {
            for (JsonNode run : Outputs.of(
                            Stream.concat(Stream.of("tune", "--format=json", "--nodes=1"), Stream.of(set.listFiles()))
                                    .toArray())
                    .json()
                    .get("variants")) {
                errors.add(Math.abs(run.at("/from_others/time_s").asDouble()
                                / run.get("measured_time_s").asDouble()
                        - 1));
            }
        }
        assertThat(errors).hasSize(13);
        assertThat(errors.stream().mapToDouble(error -> error).average().orElseThrow())
                .isLessThan(0.03);
    }
}
