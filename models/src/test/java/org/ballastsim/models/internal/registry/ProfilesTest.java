package org.ballastsim.models.internal.registry;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.profile.Profiles;
import org.ballastsim.formats.internal.profile.Region;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each file here was written for the test, in the shape of its format. */
class ProfilesTest {
    private static final String FMS = sample("fms.txt");

    @TempDir
    Path folder;

    private Profile read(byte[] bytes) throws IOException {
        return Profiles.read(InputFile.of(Files.write(folder.resolve("log"), bytes)), ModelPacks.profileFormats());
    }

    private Profile read(String text) throws IOException {
        return read(text.getBytes(UTF_8));
    }

    private static String figures(Profile profile, String name) {
        Region region = profile.find(name).orElseThrow();
        return String.format(
                Locale.ROOT,
                "%s %d: %.2f %.2f %.2f",
                profile.format(),
                profile.ranks().orElse(0),
                region.min(),
                region.mean(),
                region.max());
    }

    private static String sample(String name) {
        return InputFile.of(Path.of("../samples/profiles", name))
                .readText(text -> text.lines().collect(Collectors.joining("\n", "", "\n")));
    }

    static Stream<Arguments> ofPrograms() {
        return Stream.of(
                Arguments.of(sample("fms.txt"), "Ocean tracer 2", "fms 4: 2.00 4.00 8.00"),
                Arguments.of(sample("cice.txt"), "Cat Conv", "cice 6: 1.00 2.00 5.00"),
                Arguments.of(sample("cesm.txt"), "ICE", "cesm 64: NaN NaN 30.00"),
                Arguments.of(sample("gptl.txt"), "a:b", "gptl 4: 1.00 3.00 5.00"),
                Arguments.of(sample("esmf.txt"), "[ICE] Run 1", "esmf 8: 2.00 3.00 4.00"),
                Arguments.of(sample("clock_tree.txt"), "mpi_send", "clock_tree 12: 0.10 0.40 0.90"),
                Arguments.of(sample("ipm.txt"), "MPI", "ipm 4: 1.00 2.00 4.00"),
                Arguments.of(sample("mpip.txt"), "compute", "mpip 2: 6.00 7.00 8.00"),
                Arguments.of(sample("mpip-summary.txt"), "MPI", "mpip 3: 1.00 2.00 4.00"),
                Arguments.of(sample("mpitrace.txt"), "MPI", "mpitrace 2: 1.00 1.50 2.00"),
                Arguments.of(sample("craypat.txt"), "solve", "craypat 1024: NaN 950.00 1000.00"),
                Arguments.of(sample("gprof.txt"), "solve(int, char*)", "gprof 0: NaN 3.00 NaN"));
    }

    static Stream<Arguments> ofTables() {
        return Stream.of(
                Arguments.of("rank,ice,ocean\n0,1.5,9\n1,2.5,9\n", "ice", "csv 2: 1.50 2.00 2.50"),
                Arguments.of("rank,host,ice\n0,node1,1.5\n1,node2,2.5\n", "ice", "csv 2: 1.50 2.00 2.50"),
                Arguments.of("Region;Rank 0;Rank 1\nice;1,5;2,5\n", "ice", "csv 2: 1.50 2.00 2.50"),
                Arguments.of("region,min,mean,max\nice,1,2,4\n", "ice", "csv 0: 1.00 2.00 4.00"),
                Arguments.of(
                        "100 PROFILE 9 9 9 - 1 2\n 20 io 2 1 3 - 1 2\n    10 io 1 1 1 - 1 2\n 30 io 3 2 4 - 1 2\n",
                        "io",
                        "clock_tree 2: NaN 5.00 NaN"),
                Arguments.of("rank,region,seconds\n0,ice,1.5\n1,ice,2.5\n", "ice", "csv 2: 1.50 2.00 2.50"));
    }

    @ParameterizedTest
    @MethodSource({"ofPrograms", "ofTables"})
    void eachFormatIsKnownByItsContent(String text, String name, String expected) throws IOException {
        assertThat(figures(read(text), name)).isEqualTo(expected);
        assertThat(figures(read(text.replace("\n", "\r\n").getBytes(UTF_16)), name))
                .isEqualTo(expected);
        for (String prefix : List.of(
                "  12: ", "[12] ", "[1,12]<stdout>:", "[job-7@1,0]<stdout>: ", "node01.example.org 3: ", "\u001b[1m")) {
            String log = "a line of output\n".repeat(500) + text;
            assertThat(figures(read(log.replaceAll("(?m)^", prefix)), name))
                    .as(prefix)
                    .isEqualTo(expected);
        }
    }

    @Test
    void asterisksAreMissingAndNeverZero() throws IOException {
        assertThat(figures(read(FMS), "Ice")).isEqualTo("fms 4: 1.00 2.00 NaN");
    }

    @Test
    void imbalanceAndTheLargestRegions() throws IOException {
        Profile profile = read(FMS);
        Region tracer = profile.find("Ocean tracer 2").orElseThrow();
        assertThat(tracer.imbalance()).isEqualTo(8 - 4);
        assertThat(tracer.imbalancePercent(profile.ranks())).isCloseTo(100 * 4.0 / 8 * 4 / 3, within(1e-9));
        assertThat(read("100 PROFILE 10 10 10 - 1 2\n 20 b 2 2 2 - 1 2\n 75 a 7.5 7 8 - 1 2\n   5 c 0.4 0 1 - 1 2\n")
                        .largest()
                        .keySet())
                .containsExactly("a", "b");
    }

    @Test
    void theLastWholeTableCounts() throws IOException {
        String again = FMS.replace("10.000000", "20.000000");
        assertThat(read(FMS).warnings()).isEmpty();
        assertThat(read(FMS + again).total()).isEqualTo(20);
        assertThat(read(FMS + again).warnings()).singleElement().asString().contains("2 tables");
        String half = again.substring(0, again.indexOf("4.000000"));
        assertThat(read(FMS + half).total()).isEqualTo(10);
        assertThat(read(FMS + half + "\nthe job was cancelled\n").total()).isEqualTo(10);
        assertThat(read(FMS + again.replace("4 PEs", "8 PEs")).ranks()).hasValue(8);
        assertThat(read(half).warnings()).singleElement().asString().contains("cut short");
        assertThatThrownBy(() -> read("killed\n")).hasMessageContaining("no table of times");
    }

    @Test
    void anEntityIsNeverFollowed() throws IOException {
        String task =
                "<task mpi_rank='0' mpi_size='1'><perf wtime='9' mtime='2'/><func name='MPI_Send'>%s</func></task>";
        String log = "<ipm_job_profile>" + task + "</ipm_job_profile>";
        assertThat(figures(read(log.formatted("2")), "MPI_Send")).isEqualTo("ipm_xml 1: 2.00 2.00 2.00");
        String doctype = "<!DOCTYPE a [<!ENTITY e SYSTEM '"
                + Files.writeString(folder.resolve("other"), "7").toUri() + "'>]>";
        assertThatThrownBy(() -> read(doctype + log.formatted("&e;"))).isInstanceOf(BadInputException.class);
    }

    @Test
    void aCubeArchiveIsReadInMemory() throws IOException {
        byte[] tar = Files.readAllBytes(Path.of("../samples/profiles/profile.cubex"));
        assertThat(figures(read(tar), "main")).isEqualTo("cubex 2: 9.00 9.00 9.00");
        assertThat(figures(read(tar), "compute")).isEqualTo("cubex 2: 5.00 6.00 7.00");
        assertThatThrownBy(() -> read(Arrays.copyOf(tar, 2700))).hasMessageContaining("cut short");
        var astray = ByteBuffer.allocate(512 + tar.length)
                .put(0, "../escaped".getBytes(UTF_8))
                .put(124, (byte) '0')
                .put(257, "ustar".getBytes(UTF_8))
                .put(512, tar);
        assertThat(figures(read(astray.array()), "main")).isEqualTo("cubex 2: 9.00 9.00 9.00");
        assertThat(folder.resolveSibling("escaped")).doesNotExist();
    }
}
