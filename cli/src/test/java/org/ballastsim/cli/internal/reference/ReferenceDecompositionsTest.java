package org.ballastsim.cli.internal.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.models.internal.fms.FmsLayout;
import org.ballastsim.patterns.internal.schedule.RankCores;
import org.ballastsim.patterns.internal.schedule.ScheduleBuilder;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.simulator.domain.Groups;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIf;

/**
 * Every answer that CICE's and FMS's own routines gave. They are not ours to ship, so a variable says where they lie.
 */
@EnabledIf("org.ballastsim.cli.internal.Programs#hasReference")
class ReferenceDecompositionsTest {
    private static Path shared(String name) {
        return Path.of(System.getenv("BALLAST_REFERENCE"), name);
    }

    private static List<Map<String, String>> csv(String name) throws IOException {
        List<String[]> rows = Files.readAllLines(shared("reference/" + name)).stream()
                .map(line -> line.split(",", -1))
                .toList();
        return rows.stream()
                .skip(1)
                .map(row -> IntStream.range(0, row.length)
                        .boxed()
                        .collect(Collectors.toMap(n -> rows.get(0)[n], n -> row[n])))
                .toList();
    }

    private static int number(Map<String, String> row, String column) {
        return Integer.parseInt(row.get(column));
    }

    @TestFactory
    Stream<DynamicTest> cice() throws IOException {
        List<Map<String, String>> cases = csv("cice/index.csv");
        assertThat(cases).hasSizeGreaterThan(100);
        return cases.stream().map(row -> DynamicTest.dynamicTest(row.get("case"), () -> checkCice(row)));
    }

    private static StudyRunner runner(Map<String, String> row) {
        String grids = shared("grids/cice").toString();
        String fields = row.get("grid").equals("gx1")
                ? "kmt: {file: %1$s/global_gx1.kmt, type: int32be}, latitude: {file: %1$s/pop_gx1.nc, variable: lat2d}"
                : "kmt: {file: %1$s/global_gx3.kmt, type: int32be}, latitude: ulat * 180 / pi, ulat: {file:"
                        + " %1$s/global_gx3.grid, type: float64be, record: 0}";
        String yaml = Pattern.compile("<(\\w+)>")
                .matcher("""
                domain: {grid: [<nx>, <ny>], boundary: {x: <ew_boundary>, y: <ns_boundary>}, mask: %s}
                fields: {wght: kmt, %s}
                ranks: <nprocs>
                partitioner: {type: cice, block: [<block_size_x>, <block_size_y>], grid_ice: <grid_ice>,
                  distribution_type: <distribution_type>, distribution_wght: <distribution_wght>,
                  processor_shape: <processor_shape>}
                """.formatted(row.get("grid").startsWith("allwet") ? "1" : "kmt > 0", fields.formatted(grids)))
                .replaceAll(key -> row.get(key.group(1)));
        return Study.of(Scenario.parse(yaml)).internal();
    }

    private static void checkCice(Map<String, String> row) throws IOException {
        StudyRunner runner = runner(row);
        if (!row.get("status").equals("ok")) {
            assertThatThrownBy(
                            () -> runner.builder().partition(runner.scenario().variant(null)))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("CICE stops");
            return;
        }
        PartitionedVariant cut = runner.builder().partition(runner.scenario().variant(null));
        Partition partition = cut.partition();
        for (Map<String, String> block : csv("cice/blocks/" + row.get("case") + ".csv")) {
            int cell = (number(block, "iblock") - 1) * number(row, "block_size_x")
                    + (number(block, "jblock") - 1) * number(row, "block_size_y") * number(row, "nx");
            int rank = number(block, "rank");
            assertThat(partition.rankOf(cell)).as("the rank of %s", block).isEqualTo(rank);
            if (rank >= 0) {
                Groups patches = partition.rankPatches();
                assertThat(patches.member(patches.start(rank) + number(block, "local_id") - 1))
                        .as("the place of %s", block)
                        .isEqualTo(partition.patchOf(cell));
            }
        }
        Exchange halo = new ScheduleBuilder(cut.domain(), partition, cut.scope(), RankCores.PLAIN).plainHalo();
        Stream<List<Integer>> messages = IntStream.range(0, partition.ranks())
                .boxed()
                .flatMap(rank -> IntStream.range(0, halo.sends(rank))
                        .mapToObj(n -> List.of(rank, halo.destination(rank, n), (int) halo.bytes(rank, n))));
        assertThat(messages)
                .containsExactlyInAnyOrderElementsOf(csv("cice/halo/" + row.get("case") + ".csv").stream()
                        .map(message -> List.of(
                                number(message, "from_rank"), number(message, "to_rank"), number(message, "cells")))
                        .toList());
    }

    @Test
    void fmsSplits() throws IOException {
        assertThat(csv("fms/extents.csv"))
                .isNotEmpty()
                .allSatisfy(row -> assertThat(FmsLayout.split(number(row, "cells"), number(row, "divisions")))
                        .isEqualTo(Arrays.stream(row.get("sizes").split(" "))
                                .mapToInt(Integer::parseInt)
                                .toArray()));
    }

    @Test
    void fmsLayouts() throws IOException {
        assertThat(csv("fms/layouts.csv"))
                .isNotEmpty()
                .allSatisfy(
                        row -> assertThat(FmsLayout.layout(number(row, "nx"), number(row, "ny"), number(row, "ranks")))
                                .containsExactly(number(row, "layout_x"), number(row, "layout_y")));
    }
}
