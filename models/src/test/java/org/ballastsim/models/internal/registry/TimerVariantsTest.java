package org.ballastsim.models.internal.registry;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.ballastsim.formats.internal.profile.Profile;
import org.ballastsim.formats.internal.profile.Profiles;
import org.ballastsim.formats.internal.profile.Region;
import org.ballastsim.formats.internal.text.InputFile;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The forms that tables of timers take with other versions and options of the programs that write them. */
class TimerVariantsTest {
    private static final double NONE = Region.MISSING;
    private static final String COUPLED_TIMES = """
              total pes active : 960
                TOT Run Time: 700.000 seconds
            ------ DRIVER TIMING FLOWCHART ------
            """;

    @TempDir
    Path folder;

    private Profile read(String text) throws IOException {
        return Profiles.read(InputFile.of(Files.writeString(folder.resolve("log"), text)), ModelPacks.profileFormats());
    }

    private static void assertTimes(Profile profile, String name, double min, double mean, double max) {
        Region region = profile.find(name).orElseThrow();
        assertThat(List.of(region.min(), region.mean(), region.max())).as(name).isEqualTo(List.of(min, mean, max));
    }

    @Test
    void fmsClocksMayBeIndentedAndFollowedByTheirMessages() throws IOException {
        Profile profile = read("""
                              hits      tmin      tmax      tavg      tstd  tfrac grain pemin pemax
                Main loop        1  9.000000  9.000000  9.000000  0.000000  1.000     0     0     4
                 Land: soil 2   12  1.000000  4.000000  2.000000  0.500000  0.222    11     0     2
                    canopy      12  0.250000  0.750000  0.500000  0.100000  0.056    21100000119999

                              tmin   tmax   tavg   tstd      mmin      mmax      mavg      mstd  mavg/tavg
                Main loop SEND 1.000  3.000  2.000  0.100 1.000E+03 3.000E+03 2.000E+03 1.000E+02 1.000E+03
                 MPP_STACK high water mark= 0
                """);
        assertThat(profile.names()).containsExactly("Main loop", "Land: soil 2", "canopy");
        assertTimes(profile, "Land: soil 2", 1, 2, 4);
        assertThat(profile.ranks()).hasValue(120_000);
        assertThat(profile.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "remap to 0.25,",
        "remap to 0.25, 48",
        "stage 2,",
        "stage 2, 48",
        "(Ocean tracer advection schemes),",
        "(Ocean tracer advection schemes), 1234567",
        "(Ocean tracer advection schemes), *******"
    })
    void anFmsClocksNameMayHoldNumbersOrFillItsColumn(String name, @Nullable String hits) throws IOException {
        Profile profile = read((hits == null ? "" : "hits ") + "tmin tmax tavg tstd tfrac grain pemin pemax\n"
                + String.format(Locale.ROOT, "%-32s%7s", name, hits == null ? "" : hits)
                + "      1.000000      4.000000      2.000000      0.500000  0.222    11     0     5\n");
        assertThat(profile.names()).containsExactly(name);
        assertTimes(profile, name, 1, 2, 4);
        assertThat(profile.ranks()).hasValue(6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
            tmin tmax tavg tstd tfrac grain pemin pemax
            sea 1.000000 4.000000 2.000000 0.500000 0.222 11 0 5
            ice 1.000000 4.000000 NOTE from PE 3
            MPP_STACK high water mark= 0
            """, """
            name ncalls nranks mean_time std_dev wallmax (rank ) wallmin (rank )
            sea 8 8 2.000 0.500 4.000 ( 7) 1.000 ( 3)
            ice 8 8 2.000 0.500 4.000 ( 7) 1.0
            """, """
            Stats for thread 0:
              sea 1 - 2.000 2.000 2.000
              ice 1 - 2.000
            Total calls = 2
            """})
    void aGarbledRowGetsAWarning(String text) throws IOException {
        assertThat(read(text).names()).containsExactly("sea");
        assertThat(read(text).warnings()).singleElement().asString().contains("1 row", "cannot be read", "\"ice ");
    }

    @Test
    void theOldestFmsTablesNameNoRanks() throws IOException {
        Profile profile = read("""
                Tabulating mpp_clock statistics across PEs...
                           tmin      tmax      tavg      tstd  tfrac
                 Rivers 1.000000  5.000000  2.000000  0.500000  0.200
                """);
        assertTimes(profile, "Rivers", 1, 2, 5);
        assertThat(profile.ranks()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            atm = eam 240 0 60 x 4 1 (1 )|ocn = mpaso 40 60 20 x 2 1 (1 ); 80
            atm = eam 48 0 48 x 1 1 (1 )|lnd = elm 30 3 10 x 3 2 (8 ); 76
            cpl = cpl 24 0 12 x 2 (1 )|ocn = pop2 12 12 6 x 2 (2 ); 23
            atm = cam 24 5 12 x 2; 17
            """)
    void aCoupledJobEndsWithTheLastRankOfAnyComponent(String components, int ranks) throws IOException {
        String run = components.replace('|', '\n') + "\n" + COUPLED_TIMES;
        assertThat(read(run).ranks()).hasValue(ranks);
        assertThat(read(run).warnings()).isEmpty();
        String larger = "atm = eam 500 0 500 x 1 1 (1 )\n" + COUPLED_TIMES;
        assertThat(read(larger.replace("700.", "300.") + run).ranks()).hasValue(ranks);
        assertThat(read(run + larger).ranks()).hasValue(ranks);
    }

    @Test
    void withoutItsComponentsACoupledJobsRanksAreInDoubt() throws IOException {
        assertThat(read(COUPLED_TIMES).ranks()).hasValue(960);
        assertThat(read(COUPLED_TIMES).warnings()).singleElement().asString().contains("threads");
    }

    @Test
    void aComponentCountsOnceAmongTheLargestTimers() throws IOException {
        Profile profile = read("run length : 2 days\n" + COUPLED_TIMES + """
                OCN Run Time: 400.000 seconds
                ATM Run Time: 300.000 seconds
                DRIVER_OCN_RUN 190.000: 200.000
                """);
        assertThat(profile.largest()).containsOnlyKeys("OCN", "ATM");
    }

    @Test
    void aDriversTimersAreReadOnceAndForTheWholeRun() throws IOException {
        String timers = COUPLED_TIMES + """
                  CPL:ICEPREP        1.000:   2.000
                  CPL:C2I    <---->  0.500:   3.000
                  CPL:L2C            7.000:   9.000
                  CPL:OCN_RUN       10.000:  20.000
                  DRIVER_L2C <---->  1.000:   4.000
                More info on coupler timing:
                  CPL:ICEPREP        1.000:   2.000
                """;
        Profile profile = read("run length : 4 days (3 for ocean)\n" + timers);
        assertTimes(profile, "CPL:ICEPREP", 4, NONE, 8);
        assertTimes(profile, "CPL:C2I", 2, NONE, 12);
        assertTimes(profile, "CPL:L2C", 7, NONE, 9);
        assertTimes(profile, "CPL:OCN_RUN", 30, NONE, 60);
        assertTimes(profile, "DRIVER_L2C", 4, NONE, 16);
        assertTimes(read("run length : 0.25 days (0.2 for ocean)\n" + timers), "CPL:ICEPREP", 1, NONE, 2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ncalls nranks mean_time std_dev wallmax (rank ) wallmin (rank ); \
            90 3 4.000 1.000 7.000 ( 2) 2.000 ( 0); 3; 2; 4; 7
            ncalls nranks mean_time std_dev wallmax (rank thread) wallmin (rank thread) FP_OPSmax (rank thread); \
            2.5e+07 3 4.000 1.000 7.000 ( 2 1) 2.000 ( 0 3) 1.00e+09 ( 1 0); 3; 2; 4; 7
            processes threads count walltotal wallmax (proc thrd ) wallmin (proc thrd ); \
            3 6 9.000000e+01 2.400000e+01 7.000 ( 2 1) 2.000 ( 0 0); 3; 2; 4; 7
            count wallmax (proc thrd) wallmin (proc thrd); 90 7.000 ( 2 1) 2.000 ( 0 0); 0; 2; NaN; 7
            ncalls walltim; 90 4.000; 0; NaN; 4; NaN
            """)
    void gptlsHeaderTellsItsColumns(String header, String row, int ranks, double min, double mean, double max)
            throws IOException {
        Profile profile = read("name " + header + "\n  level 2 " + row + "\n");
        assertTimes(profile, "level 2", min, mean, max);
        assertThat(profile.ranks().orElse(0)).isEqualTo(ranks);
    }

    @Test
    void gptlStatesItsRanksAndLeavesOutRunningTimers() throws IOException {
        Profile profile = read("""
                Total ranks in communicator=40
                name ncalls nranks mean_time std_dev wallmax (rank ) wallmin (rank )
                Total 8 8 30.000 0.500 31.000 ( 7) 29.000 ( 3)
                output NOT PRINTED: timer is currently ON for 8 threads
                """);
        assertThat(profile.ranks()).hasValue(40);
        assertThat(profile.total()).isEqualTo(31);
        assertThat(profile.warnings()).singleElement().asString().contains("still running: output");
    }

    @Test
    void gptlsTreeGivesEachTimersWallTimeOnce() throws IOException {
        Profile profile = read("""
                Stats for thread 0:
                               Called  Recurse     usr     sys usr+sys   Wall    max    min
                ! run               1     -    1.0e+00 1.0e+00 2.0e+00 20.000 20.000 20.000
                    sweep 1         5     3    1.0e+00 1.0e+00 2.0e+00  8.000  2.000  1.000
                *     halo    2.0e+06 1e+06    1.0e+00 1.0e+00 2.0e+00  3.000  0.100  0.010
                *   halo      2.0e+06 1e+06    1.0e+00 1.0e+00 2.0e+00  3.000  0.100  0.010
                Overhead sum = 0.1 wallclock seconds
                """);
        assertThat(profile.names()).containsExactly("run", "sweep 1", "halo");
        assertThat(profile.total()).isEqualTo(20);
        assertTimes(profile, "halo", NONE, 3, NONE);
    }

    @Test
    void gptlsTimersOverlapIfItCouldNotNestThem() throws IOException {
        Profile profile = read("""
                Stats for thread 0:
                        Called  Recurse     Wall      max      min   selfOH parentOH
                total        1     -      20.000   20.000   20.000    0.000    0.000
                solve        4     -    8.00e-03 2.00e-03 2.00e-03    0.000    0.000
                Total calls  = 5
                """);
        assertTimes(profile, "solve", NONE, 0.008, NONE);
        assertThat(profile.total()).isEqualTo(20);
        assertThat(profile.overlapping()).isTrue();
    }

    @Test
    void withoutItsOwnTimerEsmfsTotalIsTheDriversRun() throws IOException {
        assertThat(read("""
                Region PETs Count Mean (s) Min (s) Min PET Max (s) Max PET
                  [EARTH Grid Comp] RunPhase1 6 1 5.0000 4.0000 2 5.5000 3
                """).total()).isEqualTo(5.5);
    }
}
