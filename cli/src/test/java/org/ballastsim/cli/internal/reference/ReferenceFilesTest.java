package org.ballastsim.cli.internal.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.quality.PartitionQuality;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.input.Setting;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIf;

/** Real users' grids, meshes and partitions, against the counts in their manifest. */
@EnabledIf("org.ballastsim.cli.internal.Programs#hasReference")
class ReferenceFilesTest {
    /** A file, what else is needed to read it, and what it has to give. In a scenario, @ stands for its path. */
    private static final String CASES = """
            cice/global_gx1.kmt | grid: [320, 384]; type: int32be | wet=86354 sum=2698979
            cice/global_gx3.kmt | grid: [100, 116]; type: int32be | wet=8006 sum=168117
            cice/global_gx3.grid | grid: [100, 116], mask: f < -1.361; type: float64be, record: 0 | wet=100
            cice/global_gx3.grid.nc | mask: f < -1.361; variable: ulat | cells=11600 wet=100
            cice/global_gx3.kmt.nc | ; | wet=8006 sum=168117
            cice/gx3_bathymetry.nc | ; variable: Bathymetry | wet=8007
            cice/pop_gx1.nc | ; variable: t, present: true | wet=86354
            mitgcm/cs32_192x32.bin | grid: [192, 32], mask: f < 0; type: float64be | wet=4420
            mitgcm/labsea_20x16.bin | grid: [20, 16], mask: f < 0; type: float32be | wet=150
            mitgcm/latlon_90x40.bin | grid: [90, 40], mask: f < 0; type: float32be | wet=2315
            mom/baltic_ocean_mask.nc | ; variable: mask | cells=322 wet=98
            nemo/eorca1_sst_201501.nc | ; variable: tos, present: true | cells=118800 wet=65183
            nemo/gyre_domain_cfg.nc | ; variable: bottom_level | wet=600 sum=1800
            world/etopo40.cdf | mask: f < 0; variable: ROSE | wet=96239
            world/etopo60.cdf | mask: f < 0; | wet=42754
            world/fice.nc | mask: f > 0.15; variable: fice, record: 2 | wet=1519
            world/fice.nc | mask: f > 0.15; variable: fice, record: 8 | wet=1726
            world/landsea.nc | mask: f == 0; variable: LSMASK | wet=42388
            ugrid/a_ice.fesom.1948.nc | mesh: @/../../fesom-pi, mask: f > 0.15; variable: a_ice | wet=976
            fesom-pi/nlvls.out | mesh: @/..; | sum=104889
            fesom-pi/nod2d.out | mesh: @, mask: levels >= 5 | cells=3140 links=8986 wet=3140
            fesom-pi/aux3d.out | mesh: @/.., mask: depth == 672 and cell == 0 | wet=1
            fesom-pi/elem2d.out | mesh: @, cells: elements | cells=5839 links=8531
            fesom-pi/dist_8/rpart.out | mesh: @/../..; ; type: file, file: @ | ranks=8 cut=240 least=391 most=393
            ugrid/fesom.mesh.diag.nc | mesh: @ | cells=5839 links=8531
            ugrid/fesom.mesh.diag.nc | mesh: @, cells: nodes; variable: nlevels_nod2D | links=8986 sum=104889
            gmsh/columbia.msh | mesh: @ | cells=9151 links=13562
            gmsh/columbia.msh | mesh: @, cells: nodes | cells=4741 links=13891
            gmsh/north_sea.msh | mesh: @ | cells=10920 links=15240
            gmsh/north_sea.msh | mesh: @, cells: nodes | cells=6565 links=17520
            metis/4elt.graph | graph: @ | cells=7434 links=43031
            metis/metis.mesh | mesh: @ | cells=7434 links=10826
            metis/metis.mesh | mesh: @, cells: nodes | cells=4038 links=11476
            metis/metis.mesh.epart.10 | mesh: @/../metis.mesh; ; type: file, file: @ | ranks=10 least=721 most=765
            metis/metis.mesh.npart.10 | mesh: @/../metis.mesh, cells: nodes; ; type: file, file: @ | least=397 most=407
            metis/test.mgraph | graph: @ | cells=766 links=1314
            metis/test.mgraph.part.5 | graph: @/../test.mgraph; ; type: file, file: @ | cut=95 least=98 most=312
            mpas/x1.2562.graph.info | graph: @ | cells=2562 links=7680
            mpas/x1.2562.grid.nc | mesh: @, cells: nodes | cells=5120 links=7680
            mpas/x1.2562.graph.info.part.16 | mesh: @/../x1.2562.grid.nc; ; type: file, file: @ | links=7680 cut=748
            mom/NEP10.mask_table.216.20x56 | grid: [342, 816]; ; type: fms, mask_table: @ | ranks=904
            mom/NEP10.mask_table.524.32x80 | grid: [342, 816]; ; type: fms, mask_table: @ | ranks=2036
            mom/OM4_025.mask_table.1402.72x72.3782 | grid: [1440, 1080]; ; type: fms, mask_table: @ | ranks=3782
            mom/OM4_025.mask_table.33.16x18.255 | grid: [1440, 1080]; ; type: fms, mask_table: @ | ranks=255
            mom/OM4_025.mask_table.96.32x18.480 | grid: [1440, 1080]; ; type: fms, mask_table: @ | ranks=480
            """;

    private static Path grids() {
        return Path.of(System.getenv("BALLAST_REFERENCE"), "grids");
    }

    @Test
    void everyFileOfTheManifestHasACase() throws IOException {
        assertThat(CASES.lines().map(line -> line.split(" ")[0]).toList())
                .containsAll(Files.readAllLines(grids().resolve("MANIFEST.tsv")).stream()
                        .skip(1)
                        .map(line -> line.split("\t")[0])
                        .toList());
    }

    @TestFactory
    Stream<DynamicTest> eachFileGivesItsCounts() {
        return CASES.lines()
                .map(line -> DynamicTest.dynamicTest(line, () -> {
                    String[] columns = line.split(" \\| ");
                    Map<String, Double> counts = counts(scenario(grids().resolve(columns[0]), columns[1]));
                    for (String expected : columns[2].split(" ")) {
                        assertThat(counts.get(expected.split("=")[0]))
                                .as(expected)
                                .isEqualTo(Double.valueOf(expected.split("=")[1]));
                    }
                }));
    }

    /** The keys of the domain; then, if the file is a field, its keys; then those of a partitioner. */
    private static Scenario scenario(Path file, String keys) {
        String[] parts = Pattern.compile("@([\\w./-]*)")
                .matcher(keys)
                .replaceAll(path -> Path.of(file + path.group(1)).normalize().toString())
                .split(";", -1);
        boolean isField = parts.length == 2;
        String mask = isField && !parts[0].contains("mask") ? "mask: f > 0, " : "";
        return Scenario.parse("{domain: {" + mask + parts[0] + "}, "
                + (isField ? "fields: {f: {file: " + file + ", " + parts[1] + "}}, " : "")
                + (parts.length == 3 ? "partitioner: {" + parts[2] + "}}" : "ranks: 4, partitioner: bisection}"));
    }

    private static Map<String, Double> counts(Scenario scenario) {
        StudyRunner runner = Study.of(scenario).internal();
        PartitionQuality quality =
                PartitionQuality.of(runner.builder().partition(runner.scenario().variant(null)));
        Domain domain = quality.partitioned().domain();
        Map<String, Double> counts = new HashMap<>(Map.of(
                "cells",
                1.0 * domain.cells(),
                "wet",
                1.0 * domain.wetCount(),
                "ranks",
                1.0 * quality.ranks(),
                "cut",
                quality.edgeCut()));
        domain.topology().forEachLink((a, b, weight) -> counts.merge("links", 1.0, Double::sum));
        Arrays.stream(quality.of(PartitionQuality.Figure.CELLS)).forEach(cells -> {
            counts.merge("least", cells, Math::min);
            counts.merge("most", cells, Math::max);
        });
        if (quality.partitioned().scope().defines("f")) {
            Setting field = Setting.ofText(runner.scenario().document().place(), "f");
            counts.put(
                    "sum",
                    Arrays.stream(quality.partitioned()
                                    .scope()
                                    .formula(field, Quantity.ANY)
                                    .values(0, domain.wetCells()))
                            .sum());
        }
        return counts;
    }
}
