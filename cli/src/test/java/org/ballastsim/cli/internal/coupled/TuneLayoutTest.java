package org.ballastsim.cli.internal.coupled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.ballastsim.cli.internal.Outputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From the folders of coupled models to layouts, and back. */
class TuneLayoutTest {
    private static final String TODAY = "atm=64@0 cpl=64@0 ice=32@0 lnd=32@32 ocn=64@64";
    private static final String UFS = """
        globalResourceControl: true
        EARTH_component_list: MED ATM OCN
        MED_petlist_bounds: 0 23
        ATM_petlist_bounds: 0 59 # with the writers
        ATM_omp_num_threads: 2
        OCN_petlist_bounds: 60 119
        runSeq::
        @3600
          MED -> OCN :remapMethod=redist
          OCN
          @900
            MED med_phases_prep_atm
            MED -> ATM
            ATM phase1
            @@1800
              MED med_phases_history_write
            @@
            ATM phase2
            ATM -> MED
          @
          OCN -> MED
        @
        ::
        """;
    private static final String ESMF = """
        Region PETs Count Mean (s) Min (s) Min PET Max (s) Max PET
          [EARTH Grid Comp] RunPhase1 120 1 100.0 100.0 0 100.0 0
            [ATM] phase1 30 96 50.0 50.0 0 99.0 0
              [fv3_fcst] Run 1 24 96 90.0 90.0 0 96.0 0
            [OCN] RunPhase1 60 24 20.0 20.0 0 20.0 0
            [MED] med_phases_prep_atm 24 96 4.0 1.0 0 9.0 0
        """;

    @TempDir
    Path root;

    private Path today() throws IOException {
        return CoupledFolders.mct(root.resolve("today"), TODAY, true);
    }

    private Path small() throws IOException {
        return CoupledFolders.mct(root.resolve("small"), "atm=32@0 cpl=32@0 ice=24@0 lnd=8@24 ocn=16@32", true);
    }

    private Path ufs(String settings) throws IOException {
        Path folder = Files.createDirectory(root.resolve("ufs"));
        Files.writeString(folder.resolve("ufs.configure"), settings);
        Files.writeString(folder.resolve("ESMF_Profile.summary"), ESMF);
        return folder;
    }

    private static void edit(Path file, String before, String after) throws IOException {
        Files.writeString(file, Files.readString(file).replace(before, after));
    }

    private String scenario(Path folder) throws IOException {
        assertThat(Outputs.of("init", folder, "-o", root.resolve("s.yaml")).err())
                .isEmpty();
        return Files.readString(root.resolve("s.yaml"));
    }

    @Test
    void twoRunsGiveTheLawsAndPredictAThird() throws IOException {
        Path planned =
                CoupledFolders.mct(root.resolve("planned"), "atm=128@0 cpl=128@0 ice=96@0 lnd=32@96 ocn=16@128", false);
        JsonNode tuned =
                Outputs.of("tune", today(), small(), planned, "--format=json").json();
        for (JsonNode law : tuned.get("laws")) {
            assertThat(law.get("parallel_s").asDouble())
                    .isCloseTo(CoupledFolders.LAWS.get(law.get("name").asText()).get(1), within(1e-2));
        }
        assertThat(tuned.at("/variants/2/time_s").asDouble()).isCloseTo(5 * (0.5 + 1 + 320.0 / 16), within(1e-2));
        assertThat(tuned.at("/best/fit_speedup_low").asDouble()).isGreaterThan(1);
        assertThat(tuned.at("/cheapest/node_hours_per_year").asDouble())
                .isLessThan(tuned.at("/best/node_hours_per_year").asDouble());
    }

    @Test
    void theWrittenLayoutReadsBackAndTheEnginesAgreeWithTheSearch() throws IOException {
        Path out = root.resolve("out");
        JsonNode best = Outputs.of(
                        "tune",
                        today(),
                        small(),
                        "--nodes=7",
                        "--counts",
                        "ocn=x12",
                        "--counts=atm=100,150",
                        "-o",
                        out,
                        "--format=json")
                .json()
                .get("best");
        assertThat(best.get("nodes").asInt()).isLessThanOrEqualTo(7);
        assertThat(out.resolve("best/xmlchange.sh"))
                .content()
                .contains("./xmlchange NTASKS_ATM=150,ROOTPE_ATM=0\n", "NTASKS_WAV=64,");
        assertThat(best.at("/components/4/ranks").asInt() % 12).isZero();
        Path tried = CoupledFolders.mct(root.resolve("tried"), TODAY, false);
        FileUtils.copyDirectory(out.resolve("best").toFile(), tried.toFile());
        assertThat(Outputs.of("tune", tried, root.resolve("today"), "--format=json")
                        .json()
                        .at("/variants/0/components"))
                .isEqualTo(best.get("components"));
        assertThat(Outputs.of("compare", out.resolve("scenario.yaml"), "--format=json")
                        .json()
                        .at("/variants/2/time_s")
                        .asDouble())
                .isCloseTo(best.get("time_s").asDouble(), withinPercentage(1e-3));
        assertThat(Outputs.of("calibrate", out.resolve("scenario.yaml"), "--format=json")
                        .json()
                        .at("/variants/0/residuals")
                        .findValues("measured_s")
                        .get(2)
                        .asDouble())
                .isEqualTo(17.5);
        assertThat(out.resolve("report.html")).content().contains("\"boxes\":[{\"name\":\"cpl\"");
    }

    @Test
    void oneRunSaysWhatIsAssumedAndWhatIsExtrapolated() throws IOException {
        assertThat(Outputs.of("tune", today()).out())
                .contains("Only one count has run for cpl, ice, lnd, ocn, atm", "Run next: ");
        assertThat(Outputs.of("tune", root.resolve("today"), "--nodes=40").out())
                .containsPattern("Caution: atm has [\\d,]+ ranks, and has run only on 64");
    }

    @ParameterizedTest
    @CsvSource({
        "RASM_OPTION1, cpl to ocn.*run: ice.*cpl to atm.*run: ocn",
        "RASM_OPTION2, ice to cpl.*cpl to ocn.*run: ocn",
        "CESM1_MOD_TIGHT, run: ocn.*ocn to cpl.*run: atm"
    })
    void eachOptionHasItsOrder(String option, String order) throws IOException {
        edit(today().resolve("env_run.xml"), "RASM_OPTION1", option);
        assertThat(scenario(root.resolve("today"))).containsPattern("(?s)" + order);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        env_run.xml | RASM_OPTION1 | RASM_OPTION2 | CPL_SEQ_OPTION is RASM_OPTION1 here
        env_mach_pes.xml | </file> | '' | env_mach_pes.xml
        env_mach_pes.xml | $NTASKS_ATM | $LOST | $LOST has no value
        env_mach_pes.xml | >32< | >0< | at least one rank
        env_mach_pes.xml | >32< | >31< | ice has 32 ranks here, and 31 in the settings
        timing/model_timing_stats | RUN_LOOP | OTHER | is it cut short?
        """)
    void whatIsWrongIsNamed(String file, String before, String after, String message) throws IOException {
        edit(today().resolve(file), before, after);
        assertThat(Outputs.of("tune", root.resolve("today"), small()).err()).contains(message);
    }

    @Test
    void nestedLoopsBecomeIntervals() throws IOException {
        assertThat(scenario(ufs(UFS)))
                .contains(
                        "step_length: 900s",
                        "steps: 96",
                        "{run: ocn, every: 4}",
                        "{run: atm 2, component: atm, share: 1/2}",
                        "between: [ocn, cpl], every: 4, at: 3}",
                        "atm: {ranks: 30, first_rank: 0, stride: 2, threads: 2",
                        "atm: 96s",
                        "cpl: 4s",
                        "ranks - 6");
    }

    @Test
    void theAtmosphereOfUfsGetsWholeTilesAndItsWriters() throws IOException {
        Path folder = ufs(UFS);
        Files.writeString(folder.resolve("input.nml"), "&fv_core_nml layout = 2, 2\n npx = 97, npy = 97 /\n");
        Outputs.of("tune", folder, "--ranks=120", "-o", root.resolve("out"));
        assertThat(root.resolve("out/best/ufs.configure"))
                .content()
                .contains("ATM_petlist_bounds: 0 83 # with the writers", "OCN_petlist_bounds: 84 ");
        assertThat(root.resolve("out/best/input.nml")).content().contains("layout = 2, 3");
    }

    @Test
    void aLoopThatCannotBeModelledIsRefused() throws IOException {
        assertThat(Outputs.of("tune", ufs(UFS.replace("@3600", "@1000"))).err())
                .contains("ufs.configure:8", "does not fit");
    }

    @Test
    void programsUnderOasisNeverShareRanks() throws IOException {
        String block = "%s\nNumber of processes: %d\nNumber of ts: 65\nCoupled execution time: 100.0\n"
                + "Component execution time: %d.0 (1%%)\nInterpolation time: 1.0 (1%%)\n\n";
        Path summary = Files.writeString(
                root.resolve("summary"),
                block.formatted("ATMIFS", 20, 99) + block.formatted("oceanx", 20, 19) + block.formatted("RNFMAP", 1, 2)
                        + "Total coupling cost: 9%");
        JsonNode tuned = Outputs.of("tune", summary, "--format=json").json();
        assertThat(tuned.at("/variants/0/days").asDouble()).isEqualTo(2);
        assertThat(tuned.at("/best/changes").toString())
                .isEqualTo("[\"ifs_numproc=34\",\"nem_numproc=6\",\"rnf_numproc=1\"]");
    }

    @Test
    void aChemistryModelStaysOnTheAtmosphere() throws IOException {
        Path folder = ufs(UFS.replace("MED ATM OCN", "MED ATM OCN CHM\nCHM_petlist_bounds: 0 47")
                .replace("    ATM phase2", "ATM -> CHM\nCHM\nCHM -> ATM\nATM phase2"));
        edit(folder.resolve("ESMF_Profile.summary"), "[EARTH Grid Comp]", "[UFS Driver Grid Comp]");
        edit(
                folder.resolve("ESMF_Profile.summary"),
                "    [OCN]",
                "    [CHM] RunPhase1 48 96 9.0 9.0 0 9.0 0\n    [OCN]");
        assertThat(Outputs.of("tune", folder, "--ranks=200", "-o", root.resolve("out"))
                        .out())
                .contains("keeps its count");
        assertThat(root.resolve("out/best/ufs.configure"))
                .content()
                .contains("ATM_petlist_bounds: 0 59 ", "CHM_petlist_bounds: 0 47");
    }

    @Test
    void aRunThatIsGivenTwiceTestsNothing() throws IOException {
        assertThat(Outputs.of("tune", today(), CoupledFolders.mct(root.resolve("copy"), TODAY, true))
                        .out())
                .contains("nothing tests the predictions");
    }
}
