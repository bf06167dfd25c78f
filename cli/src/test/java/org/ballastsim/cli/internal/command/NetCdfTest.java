package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.zip.GZIPOutputStream;
import org.ballastsim.cli.internal.Ncgen;
import org.ballastsim.scenarios.Scenario;
import org.ballastsim.scenarios.Study;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files of all four forms, made by NetCDF's own ncgen. */
class NetCdfTest {
    private static final String FIELDS = """
            dimensions: time = UNLIMITED; one = 1; z = 2; y = 2; x = 3;
            variables:
              short packed(time, one, y, x); packed:scale_factor = 0.5; packed:add_offset = 10.;
                packed:_FillValue = -9s;
              float deep(time, z, y, x); deep:missing_value = -99.9;
              byte high(y, x); high:_Unsigned = "true";
              int column(y, x, z);
              double gappy(y, x);
              char title(x);
            data:
              packed = 0, 2, 4, 6, 8, _, 20, 22, 24, 26, 28, 30;
              deep = 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 5, 6, 7, 8, -99.9;
              high = 1, 2, 3, 4, 5, -56;
              column = 1, 11, 2, 12, 3, 13, 4, 14, 5, 15, 6, _;
              gappy = 0, _, 0, 1, 1, _;
            """;

    @TempDir
    Path folder;

    private Path make(String form, String cdl) throws Exception {
        return Ncgen.make(folder.resolve("f.nc"), form, cdl);
    }

    private static PartitionedVariant cut(String yaml) {
        StudyRunner runner = Study.of(Scenario.parse("ranks: 1\npartitioner: bisection\n" + yaml))
                .internal();
        return runner.builder().partition(runner.scenario().variant(null));
    }

    private static double[] values(PartitionedVariant cut, String field, int step) {
        return cut.scope()
                .formula(Setting.ofText(cut.request().options().place(), field), Quantity.ANY)
                .values(step, cut.domain().wetCells());
    }

    private static PartitionedVariant field(Path file, String grid, String keys) {
        return cut("steps: 2\ndomain: {grid: " + grid + "}\nfields: {f: {file: " + file + ", " + keys + "}}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "64-bit offset", "cdf5", "netCDF-4"})
    void everyFormGivesTheSameFields(String form) throws Exception {
        Path file = make(form, FIELDS);
        Function<String, double[]> read = keys -> values(field(file, "[3, 2]", keys), "f", 0);
        assertThat(read.apply("variable: packed, record: 0")).containsExactly(10, 11, 12, 13, 14, 0);
        assertThat(read.apply("variable: deep, record: 1, level: 1")).containsExactly(4, 5, 6, 7, 8, 0);
        assertThat(read.apply("variable: high")).containsExactly(1, 2, 3, 4, 5, 200);
        assertThat(read.apply("variable: column, level: 1")).containsExactly(11, 12, 13, 14, 15, 0);
        assertThat(read.apply("variable: gappy, present: true")).containsExactly(1, 0, 1, 1, 1, 0);

        PartitionedVariant moving = field(file, "auto", "variable: packed, record: step");
        assertThat(moving.domain().topology()).hasToString("3 x 2");
        assertThat(values(moving, "f", 1)).containsExactly(20, 21, 22, 23, 24, 25);
        assertThat(field(file, "auto", "variable: deep, record: 0").domain().topology())
                .hasToString("3 x 2 x 2");

        Path packed = folder.resolve("f.nc.gz");
        try (var out = new GZIPOutputStream(Files.newOutputStream(packed))) {
            Files.copy(file, out);
        }
        assertThat(values(field(packed, "auto", "variable: high"), "f", 0))
                .hasSize(6)
                .endsWith(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [3, 2] | variable: kmt | has no variable "kmt"; it has
            [3, 2] | type: netcdf | say which variable
            [2, 3] | variable: high | x and y are swapped
            [4, 2] | variable: high | high(y=2, x=3) does not fit: the 4 x 2 grid has 8 cells
            [3, 2] | variable: packed | pick one, as in record: 0
            [3, 2] | variable: deep, record: 0 | pick one, as in level: 0
            [3, 2] | variable: packed, record: 2 * step | there is no record 2
            [3, 2] | variable: packed, record: step / 2 | floor
            [3, 2] | variable: high, record: 1 | has only record 0
            """)
    void refusals(String grid, String keys, String message) throws Exception {
        for (String form : List.of("classic", "netCDF-4")) {
            Path file = make(form, FIELDS);
            assertThatThrownBy(() -> field(file, grid, keys))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining(message);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "64-bit offset", "cdf5", "netCDF-4"})
    void aFileThatIsCutShortAnywhereIsRefused(String form) throws Exception {
        byte[] whole = Files.readAllBytes(make(form, FIELDS));
        for (int length = whole.length - 1; length >= 4; length -= 1 + whole.length / 150) {
            Path file = Files.write(folder.resolve("cut.nc"), Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> field(file, "[3, 2]", "variable: high"))
                    .as("%d bytes", length)
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("cut short");
        }
    }

    private static int links(PartitionedVariant cut) {
        int[] links = {0};
        cut.domain().topology().forEachLink((a, b, weight) -> links[0]++);
        return links[0];
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "netCDF-4"})
    void ugridMayMixTrianglesAndQuadrilaterals(String form) throws Exception {
        Path file = make(form, """
                dimensions: node = 5; face = 2; corner = 4;
                variables:
                  char mesh; mesh:face_node_connectivity = "faces"; mesh:node_coordinates = "east north";
                  int faces(face, corner); faces:_FillValue = 99;
                  double east(node); double north(node);
                data: faces = 0, 1, 2, 3, 1, 4, 2, _; east = 0, 2, 2, 0, 5; north = 0, 0, 2, 2, 1;
                """);
        assertThat(values(cut("domain: {mesh: " + file + "}"), "x", 0)).containsExactly(1, 3);
        assertThat(links(cut("domain: {mesh: " + file + "}"))).isEqualTo(1);
        assertThat(links(cut("domain: {mesh: " + file + ", cells: nodes}"))).isEqualTo(6);
    }

    @Test
    void anMpasCellHasNoNeighbourOnLandOrBeyondItsEdges() throws Exception {
        PartitionedVariant cut = cut("domain: {mesh: " + make("64-bit offset", """
                dimensions: nCells = 3; maxEdges = 3;
                variables: int cellsOnCell(nCells, maxEdges); int nEdgesOnCell(nCells);
                  double latCell(nCells); double lonCell(nCells);
                data: cellsOnCell = 2, 0, 3, 1, 3, 4, 2, 0, 0; nEdgesOnCell = 2, 3, 3;
                  latCell = 0, 0, 0.5; lonCell = 0, 1, 2;
                """) + "}");
        assertThat(links(cut)).isEqualTo(2);
        assertThat(values(cut, "latitude", 0)[2]).isCloseTo(Math.toDegrees(0.5), within(1e-9));
    }

    @Test
    void levelsMayBeTheLastAxisOfAGridThatIsLeftToTheFile() throws Exception {
        assertThat(field(make("classic", FIELDS), "auto", "variable: column, level: 1")
                        .domain()
                        .topology())
                .hasToString("3 x 2");
    }

    @Test
    void aChunkThatWasNeverWrittenHoldsFillValues() throws Exception {

        Path file = make("netCDF-4", """
         dimensions: time = UNLIMITED; y = 2; x = 3;
         variables: float f(time, y, x); f:_ChunkSizes = 1, 1, 2; f:_NoFill = "true";
         data: f = 1, 2, 3;
         """);
        assertThat(values(field(file, "[3, 2]", "variable: f, present: true"), "f", 0))
                .containsExactly(1, 1, 1, 0, 0, 0);
    }

    @Test
    void aFillValueInALaterRecordIsWarnedOf() throws Exception {
        Path file = make(
                "classic",
                "dimensions: time = UNLIMITED; x = 2; variables: float f(time, x); data: f = 1, 2, 3, _, 5, 6;");
        assertThat(Study.of(Scenario.parse(
                                "{domain: {grid: 2}, ranks: 1, partitioner: cartesian, steps: 3, machine: ethernet,"
                                        + " phases: [{compute: a, cost: 1us * f}], fields: {f: {file: " + file
                                        + ", record: step}}}"))
                        .compare()
                        .warnings())
                .singleElement()
                .asString()
                .contains("1 wet cell of a later record");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        float v(y, x); v:valid_range = 0.f, 10.f; | 1, 2, 11, -1, 0, 10 | | 1 2 0 0 0 10
        float v(y, x); v:valid_max = 0.1; | 0.1, 0.2, -1, -2, -3, -4 | present: true | 1 0 1 1 1 1
        short v(y, x); v:valid_min = 2s; v:scale_factor = 10.; | 1, 2, 3, 1, 2, 3 | | 0 20 30 0 20 30
        short v(y, x); v:valid_range = 15.f, 25.f; v:scale_factor = 10.; | 1, 2, 3, 1, 2, 3 | | 0 20 0 0 20 0
        byte v(y, x); v:valid_range = 1b, -6b; v:_Unsigned = "true"; | 0, 1, -6, -5, 2, 3 | | 0 1 250 0 2 3
        float v(y, x); v:missing_value = "-9.f"; v:scale_factor = "2"; | 1, -9, 3, 4, 5, 6 | | 2 0 6 8 10 12
        int v(y, x); v:_FillValue = 1; | 1, 0, 1, 0, 2, 1 | keep_fill: true | 1 0 1 0 2 1
        int v(x, y); | 1, 4, 2, 5, 3, 6 | transpose: true | 1 2 3 4 5 6
        int v(x, five); | 9, 9, 9, 9, 9, 9, 1, 2, 3, 9, 9, 4, 5, 6, 9 | trim: [1, 1, 1, 0] | 1 2 3 4 5 6
        """)
    void followsTheConventionsForMissingValuesAndPacking(String declared, String data, String keys, String expected)
            throws Exception {
        for (String form : List.of("classic", "netCDF-4")) {
            Path file = make(
                    form, "dimensions: y = 2; x = 3; five = 5; variables: " + declared + " data: v = " + data + ";");
            assertThat(values(field(file, "[3, 2]", Objects.requireNonNullElse(keys, "variable: v")), "f", 0))
                    .as(form)
                    .containsExactly(Arrays.stream(expected.split(" "))
                            .mapToDouble(Double::parseDouble)
                            .toArray());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "netCDF-4"})
    void aMapMayBeUnlimitedAndBeNamedLikeADimension(String form) throws Exception {
        Path file = make(
                form,
                "dimensions: lat = UNLIMITED; lon = 3; depth = 4; variables: int"
                        + " depth(lat, lon); data: depth = 1, 2, 3, 4, 5, 6;");
        assertThat(values(field(file, "auto", "variable: depth"), "f", 0)).containsExactly(1, 2, 3, 4, 5, 6);
    }

    @Test
    void aSmallFileThatDeclaresHugeChunksIsRefused() throws Exception {

        Path wide = Ncgen.make(
                folder.resolve("wide.nc"),
                "netCDF-4",
                "dimensions: level = 900; y = 1000; x = 1000;"
                        + " variables: double v(level, y, x); v:_ChunkSizes = 900, 100, 100;");
        assertThatThrownBy(() -> field(wide, "auto", "variable: v, level: 0"))
                .hasMessageContaining("unpack to 7,200,000,000 bytes");
    }
}
