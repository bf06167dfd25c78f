package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.Ncgen;
import org.ballastsim.cli.internal.Outputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Which cells {@code init} takes for water. Each file has 4 x 2 cells, and the three in the south-west are the land.
 */
class InitWaterTest {
    @TempDir
    Path folder;

    private Outputs init(String declared, String data, String... options) throws Exception {
        Path file = Ncgen.make(
                folder.resolve("in.nc"),
                "classic",
                "dimensions: y = 2; x = 4; ncells = 4; one = 1; variables: " + declared + " data: " + data + ";");
        return Outputs.of(Stream.concat(
                        Stream.of("init", file, "--ranks=1", "-o", folder.resolve("s.yaml")), Arrays.stream(options))
                .toArray());
    }

    private String scenario() throws IOException {
        return Files.readString(folder.resolve("s.yaml"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            mask | 0 0 0 1 1 1 1 1 |
            mask | 0 0 0 1 1 1 1 1 | @:_FillValue = 1.f;
            mask | 1 1 1 0 0 0 0 0 | @:_FillValue = 0.f; @:standard_name = "land_binary_mask";
            mask | 1 1 1 0 0.5 0 0 0 | @:long_name = "land fraction at cell centres";
            sftlf | 100 100 100 0 40 0 0 0 |
            landmask | 1 1 1 _ _ _ _ _ |
            landmask | 0 0 0 1 1 1 1 1 | @:comment = "land=0, ocean=1";
            lsmask | 1 1 2 0 0 0 0 0 | :title = "0=Ocean, 1=Land, 2=Lake";
            XLAND | 1 1 1 2 2 2 2 2 |
            kind | 2 2 4 1 1 8 8 1 | @:flag_values = 1, 2, 4, 8; @:flag_meanings = "open_sea land lake sea_ice";
            m | 1 1 1 0 0 0 0 0 | @:option_0 = "water"; @:option_1 = "land";
            m | 1 1 1 0 0 _ 0 0 | @:description = "1 FOR LAND, 0 FOR WATER"; @:missing_value = -5.f;
            depth | -3 -7 -1 5 9 20 30 40 | @:positive = "down";
            depth | -9 -9 -9 5 9 20 30 40 |
            depth | 10 10 10 -5 -9 -2 -3 -4 |
            depth | 0 0 0 -5 -9 -2 -3 -4 |
            z | 3 7 0 -5 -9 -2 -3 -4 | @:positive = "up";
            HGT | 3 7 9 0 0 0 0 0 |
            aice | _ _ _ 0 0 0 0 0.9 |
            ssh | 0 0 0 -1 1 -2 2 0.5 | @:long_name = "sea surface height";
            """)
    void goesByWhatTheFileSays(String name, String values, String attributes) throws Exception {
        Outputs run = init(
                "float " + name + "(y, x); "
                        + Objects.requireNonNullElse(attributes, "").replace("@", name),
                name + " = " + values.replace(" ", ", "));
        // A cell that has no value is no water, though it reads as 0.
        String north = values.endsWith("0 _ 0 0") ? "~#~~" : "~~~~";
        assertThat(run.out())
                .as(run.err())
                .startsWith("Water is where " + name)
                .contains(", because ", "  " + north + "\n  ###~\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lsmask | 1 1 1 0 0 0 0 0        | 0
            mask   | 1 1 1 2 2 2 2 2        | == 2
            depth  | 3 7 1 -5 -9 -2 -3 -4   | < 0
            w      | -1 -2 -3 4 5 6 7 8     | >=4
            """)
    void asksWhereTheFileLeavesItOpen(String name, String values, String answer) throws Exception {
        String data = name + " = " + values.replace(" ", ", ");
        Outputs asked = init("float " + name + "(y, x);", data);
        assertThat(asked.status()).isEqualTo(2);
        assertThat(asked.err()).contains(name, "--water");
        assertThat(init("float " + name + "(y, x);", data, "--water", answer).out())
                .contains("  ~~~~\n  ###~\n");
    }

    @Test
    void warnsOfOutputWhoseZerosMayBeSea() throws Exception {
        assertThat(init("float fice(y, x);", "fice = 0, 0, 0, 0, 0, 0, 0.5, 1").err())
                .contains("may be 0 at sea too");
    }

    @Test
    void turnsAVariableThatHasItsLatitudesLast() throws Exception {
        assertThat(init("int mask(x, y);", "mask = 0, 1, 0, 1, 0, 1, 1, 1").out())
                .contains("  ~~~~\n  ###~\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            int v(y, x); :DOMAIN_number_total = 2; :DOMAIN_size_global = 8, 2;                | piece
            int v(y, x); :NumFilesInSet = 4;                                                  | piece
            int v(y, x), x(x); x:domain_decomposition = 1, 8, 1, 4;                           | piece
            int v(y, x); :partition = 0, 4, 1, 1;                                             | piece
            int v(y, x); v:CDI_grid_type = "unstructured";                                    | unstructured
            int v(y, x), lat(x), lon(x); v:coordinates = "lat lon";                           | unstructured
            int v(x, ncells);                                                                 | unstructured
            """)
    void refusesWhatIsNotAWholeGrid(String declared, String message) throws Exception {
        Outputs run = init(declared, "v = 1, 1, 1, 1, 1, 1, 1, 1");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            :Iperio = 1; :Jperio = 0; :NFold = 1; :NFtype = "F"; | | [4, 2] | {x: cyclic, y: tripole}
            :Iperio = 0; :Jperio = 1; :NFold = 0; :NFtype = "-"; | | [4, 2] | {x: closed, y: cyclic}
            int jperio; | ; jperio = 4 | [2, 1] | {x: cyclic, y: tripoleT}
            :x_boundary_type = "cyclic"; :y_boundary_type = "fold_north_edge"; | | [4, 2] | {x: cyclic, y: tripole}
            float x(x); x:units = "degrees_east"; | ; x = 0, 1, 2, 3 | [4, 2] | {x: closed, y: closed}
            :DOMAIN_number_total = 1; :DOMAIN_size_global = 4, 2; | | [4, 2] | {x: cyclic, y: closed}
            """)
    void takesTheEdgesFromTheFile(String declared, String data, String grid, String boundary) throws Exception {
        init("int tmask(y, x); " + declared, "tmask = 0, 1, 1, 1, 1, 1, 1, 1" + Objects.requireNonNullElse(data, ""));
        assertThat(scenario()).contains("grid: " + grid, "boundary: " + boundary);
    }
}
