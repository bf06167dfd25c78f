package org.ballastsim.validation.internal.profile;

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
import java.util.stream.Stream;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.simulator.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each file here was written for the test, in the shape of its format. */
class ProfilesTest {
    private static final String FMS = """
            starting up ******
            Tabulating mpp_clock statistics across      4 PEs...

                                                  tmin          tmax          tavg          tstd tfrac grain pemin pemax
            Total runtime                    10.000000     10.000000     10.000000      0.000000  1.000  0  0  3
            (Ocean tracer 2)                  2.000000      8.000000      4.000000      1.500000  0.400 11  0  3
            Ice                               1.000000**************      2.000000      0.500000  0.200  1  0  3
             MPP_STACK high water mark=           0
            """;

    @TempDir
    Path folder;

    private Profile read(byte[] bytes) throws IOException {
        return Profiles.read(InputFile.of(Files.write(folder.resolve("log"), bytes)));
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

    static Stream<Arguments> ofModels() {
        return Stream.of(
                Arguments.of(FMS, "Ocean tracer 2", "fms 4: 2.00 4.00 8.00"),
                Arguments.of("""
                      Processors:  total    =      6
                    Timer   1:     Total      9.00 seconds
                    Timer   2:  Cat Conv      5.00 seconds
                      Timer stats (node): min =        1.00 seconds
                                          max =        5.00 seconds
                                          mean=        2.00 seconds
                      Timer stats(block): min =        0.10 seconds
                                          max =        0.50 seconds
                                          mean=        0.20 seconds
                    Timer   3:     Bound ******** seconds
                    """, "Cat Conv", "cice 6: 1.00 2.00 5.00"),
                Arguments.of("""
                      total pes active           : 64
                        TOT Run Time:      90.000 seconds        9.000 seconds/mday
                        ICE Run Time:      30.000 seconds        3.000 seconds/mday
                        CPL COMM Time:      5.000 seconds        0.500 seconds/mday
                    """, "ICE", "cesm 64: NaN NaN 30.00"),
                Arguments.of("""
                    ***** GLOBAL STATISTICS (     4 MPI TASKS) *****
                    name     on  processes  threads   count  walltotal  wallmax (proc thrd) wallmin (proc thrd)
                    "a:b"    -   4  8  1.600000e+01  2.400000e+01  5.000 (  1  0)  1.000 (  2  0)
                    """, "a:b", "gptl 4: 1.00 3.00 5.00"),
                Arguments.of("""
                    Region                PETs   PEs    Count    Mean (s)    Min (s)     Min PET Max (s)     Max PET
                      [ESMF]              8      8      1        9.0000      9.0000      0       9.0000      1
                        [ICE] Run 1       2      2      24       3.0000      2.0000      0       4.0000      1
                    """, "[ICE] Run 1", "esmf 8: 2.00 3.00 4.00"),
                Arguments.of("""
                    100 PROFILE 9.00 9.00 9.00 - 1 12
                     90 Ocean 8.00 7.00 8.50 - 72 12
                        4 mpi_send 0.40 0.10 0.90 - 500 12 96
                    """, "mpi_send", "clock_tree 12: 0.10 0.40 0.90"));
    }

    static Stream<Arguments> ofTools() {
        return Stream.of(
                Arguments.of("""
                    ##IPMv2.0.6########################################################
                    # mpi_tasks : 4 on 1 nodes            wallclock : 9.00
                    # wallclock :        36.00         9.00         9.00         9.00
                    # MPI       :         8.00         2.00         1.00         4.00
                    ###################################################################
                    """, "MPI", "ipm 4: 1.00 2.00 4.00"),
                Arguments.of("""
                    @ mpiP
                    @--- MPI Time (seconds) ---
                    Task    AppTime    MPITime     MPI%
                       0          9          1    11.11
                       1          9      3e+00    33.33
                       *         18          4    22.22
                    @--- End of Report ---
                    """, "compute", "mpip 2: 6.00 7.00 8.00"),
                Arguments.of("""
                    @ mpiP
                    @--- Task Time Statistics (seconds) ---
                    Max         9.0   4.0           1    1
                    Mean        8.0   2.0
                    Min         7.0   1.0           0    0
                    Aggregate  24.0   6.0  25.00
                    @--- End of Report ---
                    """, "MPI", "mpip 3: 1.00 2.00 4.00"),
                Arguments.of("""
                    Data for MPI rank 0 of 2:
                    MPI Routine                  #calls     avg. bytes      time(sec)
                    MPI_Allreduce                    10            8.0          1.000
                    total communication time = 1.000 seconds.
                    total elapsed time       = 9.000 seconds.
                    taskid    host   cpu    comm(s)  elapsed(s)     user(s)
                         0   node1     0       1.00        9.00        8.00
                         1   node1     1       2.00        9.00        8.00
                    """, "MPI", "mpitrace 2: 1.00 1.50 2.00"),
                Arguments.of("""
                    Number of PEs (MPI ranks):   1,024
                    Table 1:  Profile by Function
                      Time% |    Time |   Imb. |  Imb. | Calls | Group
                     100.0% | 1,900.0 |     -- |    -- |   9.0 | Total
                    |  50.0% |  950.0 |     -- |    -- |   2.0 | USER
                    ||  50.0% | 950.0 |   50.0 |  5.0% |   1.0 | solve
                    |=========
                    """, "solve", "craypat 1024: NaN 950.00 1000.00"),
                Arguments.of("""
                      %   cumulative   self              self     total
                     time   seconds   seconds    calls   s/call   s/call  name
                     75.00      3.00     3.00       12     0.25     0.25  solve(int, char*)
                     25.00      4.00     1.00                             main
                    """, "solve(int, char*)", "gprof 0: NaN 3.00 NaN"));
    }

    static Stream<Arguments> ofTables() {
        return Stream.of(
                Arguments.of("rank,ice,ocean\n0,1.5,9\n1,2.5,9\n", "ice", "csv 2: 1.50 2.00 2.50"),
                Arguments.of("Region;Rank 0;Rank 1\nice;1,5;2,5\n", "ice", "csv 2: 1.50 2.00 2.50"),
                Arguments.of("region,min,mean,max\nice,1,2,4\n", "ice", "csv 0: 1.00 2.00 4.00"),
                Arguments.of(
                        "100 PROFILE 9 9 9 - 1 2\n 20 io 2 1 3 - 1 2\n    10 io 1 1 1 - 1 2\n 30 io 3 2 4 - 1 2\n",
                        "io",
                        "clock_tree 2: NaN 5.00 NaN"),
                Arguments.of("rank,region,seconds\n0,ice,1.5\n1,ice,2.5\n", "ice", "csv 2: 1.50 2.00 2.50"));
    }

    @ParameterizedTest
    @MethodSource({"ofModels", "ofTools", "ofTables"})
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

    private static void member(ByteBuffer tar, String name, byte[] content) {
        int at = tar.position();
        tar.put(at, name.getBytes(UTF_8))
                .put(at + 124, Integer.toOctalString(content.length).getBytes(UTF_8))
                .put(at + 257, "ustar".getBytes(UTF_8))
                .put(at + 512, content)
                .position(at + 512 + (content.length + 511) / 512 * 512);
    }

    @Test
    void aCubeArchiveIsReadInMemory() throws IOException {
        var tar = ByteBuffer.allocate(8192);
        member(tar, "../escaped", new byte[1]);
        member(
                tar,
                "0.index",
                ByteBuffer.allocate(30)
                        .put("CUBEX.INDEX".getBytes(UTF_8))
                        .putInt(1)
                        .putShort((short) 0)
                        .put((byte) 1)
                        .putInt(2)
                        .putInt(0)
                        .putInt(1)
                        .array());
        member(
                tar,
                "0.data",
                ByteBuffer.allocate(42)
                        .put("CUBEX.DATA".getBytes(UTF_8))
                        .putDouble(5)
                        .putDouble(7)
                        .putDouble(4)
                        .putDouble(2)
                        .array());
        member(tar, "anchor.xml", """
                <cube><metric id="0" type="EXCLUSIVE"><uniq_name>time</uniq_name><dtype>FLOAT</dtype></metric>
                <program><region id="0"><name>main</name></region><region id="1"><name>MPI_Wait</name></region>
                <cnode calleeId="0"><cnode calleeId="1"/></cnode></program>
                <locationgroup><rank>0</rank><location Id="0"/></locationgroup>
                <locationgroup><rank>1</rank><location Id="1"/></locationgroup></cube>
                """.getBytes(UTF_8));
        assertThat(figures(read(tar.array()), "main")).isEqualTo("cubex 2: 9.00 9.00 9.00");
        assertThat(figures(read(tar.array()), "compute")).isEqualTo("cubex 2: 5.00 6.00 7.00");
        assertThat(folder.resolveSibling("escaped")).doesNotExist();
        assertThatThrownBy(() -> read(Arrays.copyOf(tar.array(), 3700))).hasMessageContaining("cut short");
    }
}
