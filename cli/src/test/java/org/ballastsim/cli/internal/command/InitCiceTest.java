package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.Ncgen;
import org.ballastsim.cli.internal.Outputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code init} makes of the switches and the files of CICE's namelist, for 6 x 4 cells on two ranks. */
class InitCiceTest {
    private static final String NO_LAND = "grid_type = 'rectangular', kmt_type = 'none'";
    private static final String SIZES = "nx_global = 6, ny_global = 4, block_size_x = 3, block_size_y = 4";

    @TempDir
    Path folder;

    private Outputs init(String grid, String domain, String more) throws IOException {
        Files.deleteIfExists(folder.resolve("s.yaml"));
        Path namelist = Files.writeString(
                folder.resolve("ice_in"),
                "&grid_nml " + grid + " /\n&domain_nml nprocs = 2, " + domain + " /\n" + more);
        Outputs run = Outputs.of("init", namelist, "-o", folder.resolve("s.yaml"));
        assertThat(run.status()).as(run.err()).isZero();
        return run;
    }

    private JsonNode run(String command, String... options) throws IOException {
        return Outputs.of(Stream.concat(
                                Stream.of(command, folder.resolve("s.yaml"), "--format=json", "--set=steps=1"),
                                Arrays.stream(options))
                        .toArray())
                .json()
                .at("/variants/0");
    }

    private JsonNode step(String groups) throws IOException {
        init(NO_LAND, SIZES, groups);
        return run("compare");
    }

    private void map(String file, String variable, int nx, int ny, IntBinaryOperator value) throws Exception {
        String values = IntStream.range(0, nx * ny)
                .mapToObj(cell -> "" + value.applyAsInt(cell % nx, cell / nx))
                .collect(Collectors.joining(", "));
        Ncgen.make(
                folder.resolve(file),
                "classic",
                "dimensions: nj = " + ny + "; ni = " + nx + "; variables: double " + variable + "(nj, ni); data: "
                        + variable + " = " + values + ";");
    }

    /** Each exchange is a message each way. The usual step has 120 subcycles. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ndte = 120                                | 0
            ndte = 100                                | -20
            kdyn = 0                                  | -127
            ktransport = -1                           | -12
            advection = 'upwind'                      | -6
            evp_algorithm = 'shared_mem_1d', ndte = 7 | -97
            """)
    void theSwitchesChangeTheExchanges(String dynamics, int more) throws IOException {
        int usual = step("").get("messages").asInt();
        assertThat(step("&dynamics_nml " + dynamics + " /").get("messages").asInt() - usual)
                .isEqualTo(2 * more);
    }

    /** Each rank has 12 icy cells. */
    @ParameterizedTest
    @CsvSource({"&dynamics_nml kridge = -1 /, 51.6", "&thermo_nml ktherm = -1 /, 416.4"})
    void workThatIsSwitchedOffIsLeftOut(String group, double microseconds) throws IOException {
        double usual = step("").get("compute_s").asDouble();
        assertThat(usual - step(group).get("compute_s").asDouble()).isCloseTo(microseconds / 1e6, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            grid_type = 'regional', kmt_file = 'kmt.nc'                                  | 16
            grid_type = 'regional', kmt_file = 'kmt.nc', kmt_type = 'none'               | 24
            grid_type = 'tripole', kmt_type = 'none'                                     | 24
            grid_type = 'rectangular', kmt_file = 'kmt.nc'                               | 24
            grid_type = 'regional', kmt_file = 'ring.nc', grid_format = 'pop_nc_ext'     | 20
            """)
    void readsTheMaskThatCiceReads(String grid, int wet) throws Exception {
        map("kmt.nc", "kmt", 6, 4, (i, j) -> i < 2 ? 0 : 7);
        map("ring.nc", "kmt", 8, 6, (i, j) -> i < 2 ? 0 : 7);
        assertThat(init(grid, SIZES, "").out()).contains("That is " + wet + " of 24 cells");
    }

    @Test
    void aSupergridGivesTheLatitudesOfTheCorners() throws Exception {
        map("hgrid.nc", "y", 13, 9, (i, j) -> 10 * j + i);
        init("grid_type = 'regional', kmt_type = 'none', grid_format = 'mom_nc', grid_file = 'hgrid.nc'", SIZES, "");
        String corner = "--set=domain.mask=latitude == 20 * (j + 1) + 2 * (i + 1)";
        assertThat(run("partition", corner).get("wet_cells").asInt()).isEqualTo(24);
    }

    private String written() {
        return Outputs.of("partition", folder.resolve("s.yaml"), "--as=cice").toString();
    }

    @Test
    void theCdGridIsReadAndWrittenUnderCicesName() throws IOException {
        assertThat(init(NO_LAND + ", grid_ice = 'C_override_D'", SIZES, "").err())
                .doesNotContain("stops");
        assertThat(written()).contains("= 'C_override_D'");
        assertThat(init(NO_LAND + ", grid_ice = 'CD'", SIZES, "").err()).contains("CICE stops on grid_ice = 'CD'");
    }

    @Test
    void theKeysTellTheVersion() throws Exception {
        map("kmt.nc", "kmt", 32, 16, (i, j) -> 1);
        init("grid_type = 'displaced_pole', kmt_file = 'kmt.nc'", "distribution_type = 'roundrobin'", "");
        assertThat(written())
                .contains("NXGLOB=32 NYGLOB=16 BLCKX=16 BLCKY=16 MXBLCKS=1")
                .doesNotContain("nx_global", "max_blocks");
        init("grid_type = 'rectangular'", SIZES, "&dynamics_nml e_ratio = 2, seabed_stress = F /");
        assertThat(folder.resolve("s.yaml")).content().contains("version: 6.2.0");
    }
}
