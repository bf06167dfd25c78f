package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.Outputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InitCommandTest {
    @TempDir
    Path folder;

    private Outputs init(Object... options) {
        return Outputs.of(Stream.concat(Stream.of("init", "-o", folder.resolve("new.yaml")), Arrays.stream(options))
                .toArray());
    }

    private JsonNode run(String command) throws IOException {
        Outputs run = Outputs.of(command, folder.resolve("new.yaml"), "--format=json", "--set=steps=1");
        assertThat(run.status()).as(run.err()).isZero();
        return run.json().at("/variants/0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sea-ice", "ocean", "unstructured"})
    void aCopyOfAnExampleGivesWhatTheExampleGives(String name) throws IOException {
        assertThat(init(name).status()).isZero();
        assertThat(run("compare"))
                .isEqualTo(Outputs.of("compare", name, "--format=json", "--set=steps=1")
                        .json()
                        .at("/variants/0"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"new.yaml", "hexagons.graph.gz"})
    void neverOverwrites(String name) throws IOException {
        Path mine = Files.writeString(folder.resolve(name), "mine");
        assertThat(init("unstructured")).extracting(Outputs::status).isEqualTo(2);
        assertThat(mine).hasContent("mine");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            0 1 1|1 1 0; 4
            -5 -7 100|3 -1 0; 3
            3 2|2|1 3|2; 3
            2|1 2 3|2 4 3; 2
            """)
    void tellsATableFromAGraphAndAMesh(String text, int wet) throws IOException {
        init(Files.writeString(folder.resolve("my: 'file' #1"), text.replace('|', '\n')));
        assertThat(run("partition").get("wet_cells").asInt()).isEqualTo(wet);
    }

    @Test
    void aFolderOfNoKnownKindIsNotTakenForAMesh() {
        assertThat(init(folder).err()).contains("neither a model's settings");
    }

    /** Two blocks of 2 x 2, side by side, as little-endian integers. */
    private Path kmt() throws IOException {
        var bytes = ByteBuffer.allocate(32).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, 8).forEach(cell -> bytes.putInt(cell + 1));
        return Files.write(folder.resolve("global.kmt"), bytes.array());
    }

    @Test
    void aNamelistGivesCicesExchanges() throws IOException {
        Path namelist = Files.writeString(folder.resolve("ice_in"), """
                &setup_nml dt = 1.8D3, diagfreq = 2 / ndte = 1 is outside any group
                &grid_nml
                  kmt_file = '/elsewhere/it''s/global.kmt'   ! found beside the namelist
                  ncat = 2, nilyr = 1, nslyr = 1
                /
                &DOMAIN_NML
                  NPROCS = 2, nx_global = 4, ny_global = 2, block_size_x = 2, block_size_y = 2
                  max_blocks = , distribution_type = "roundrobin", ew_boundary_type = 'open'
                &end
                &dynamics_nml ndte = 10 /
                """);
        kmt();
        assertThat(init("--from", namelist).status()).isZero();
        JsonNode today = run("compare");
        // Three state updates of 4, 7 to set up, 10 subcycles, 2 of ocean stress, 8 in transport, 1 of the scale
        // factor, and half of 40 sums, in both directions.
        assertThat(today.get("messages").asInt()).isEqualTo(2 * (12 + 7 + 10 + 2 + 8 + 1 + 20));
        // With 5 tracers, a cell has 3 x 16, 12.5, 20, 2, 2 + 9 + 42 and 1 values.
        assertThat(today.get("bytes").asInt()).isEqualTo(2 * (2 * (8 * (48 + 20 + 2 + 53 + 1) + 100) + 20 * 8));
        assertThat(Files.readAllLines(folder.resolve("new.yaml")))
                .contains("step_length: 1800s", "ranks: 2")
                .filteredOn(line -> line.matches("  \\w+: [\\d.]+[nu]s .*") || line.contains("int32le"))
                .hasSize(15)
                .allMatch(line -> line.contains("# guess"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nx_global = 4, ny_global = 2, nprocs = two / | ice_in:1: nprocs: "two" is not a number
            nx_global = 4, ny_global = 3 / | the 4 x 3 grid has 12 cells
            nprocs = 2 / | --size
            nx_global = 4, ny_global = 2, distribution_type = 'blockrobin' / | unknown distribution_type
            nx_global = 4 | cut short
            """)
    void aNamelistThatCannotRunWritesNothing(String keys, String message) throws IOException {
        Outputs run = init(Files.writeString(folder.resolve("ice_in"), "&domain_nml " + keys), "--kmt", kmt());
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(folder.toFile().list()).containsOnly("ice_in", "global.kmt");
    }
}
