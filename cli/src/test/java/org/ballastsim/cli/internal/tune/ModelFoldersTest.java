package org.ballastsim.cli.internal.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.ballastsim.cli.internal.Outputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From the folders of MOM6, NEMO, WRF, ROMS, MPAS and MITgcm to settings, and back. */
class ModelFoldersTest {
    @TempDir
    Path root;

    private Path folder(String model, String name) throws IOException {
        return ModelFolders.write(root.resolve(name), ModelFolders.ALL.get(model));
    }

    private Path edited(String model, String before, String after) throws IOException {
        assertThat(ModelFolders.ALL.get(model)).contains(before);
        return ModelFolders.write(
                root.resolve("edited"), ModelFolders.ALL.get(model).replace(before, after));
    }

    private String scenario(Path folder) throws IOException {
        Path file = root.resolve(folder.getFileName() + ".yaml");
        assertThat(Outputs.of("init", "--from", folder, "-o", file).err()).isEmpty();
        return Files.readString(file);
    }

    private String owners(Path scenario, String variant) throws IOException {
        Path file = root.resolve("owners");
        assertThat(Outputs.of("partition", scenario, "--variant", variant, "--as=ranks", "-o", file)
                        .err())
                .doesNotContain("would stop");
        return Files.readString(file);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        mom6   | 4 | layout: [6, 1], version: mom6, mask_table: today/INPUT/table
        nemo   | 4 | layout: [5, 1]
        wrf    | 8 | layout: [8, 1], version: 4, nests: [[91, 31]]
        roms   | 6 | layout: [6, 1], halo: 3
        mpas   | 2 | file: today/graph.info.part.2
        mitgcm | 2 | facets: [[48, 24]], links: [[1.2, 1.1, 1.4, 1.3]], blank: [1, 2]
        """)
    void theSettingsGiveTheRanksTheStepsAndTheLayout(String model, int ranks, String keys) throws IOException {
        assertThat(scenario(folder(model, "today"))).contains("ranks: " + ranks + "\n    steps: 8\n", keys);
    }

    @ParameterizedTest
    @CsvSource({"mom6, 20", "nemo, 20", "wrf, 24", "roms, 24", "mpas, 4", "mitgcm, 15"})
    void writtenSettingsReadBackToTheSamePartition(String model, int ranks) throws IOException {
        Path out = root.resolve("out");
        JsonNode best = Outputs.of("tune", folder(model, "today"), "--ranks", ranks, "-o", out, "--format=json")
                .json()
                .get("best");
        assertThat(best.get("speedup").asDouble()).isGreaterThan(1);
        Path tried = folder(model, "tried");
        Files.deleteIfExists(tried.resolve("layout.dat"));
        FileUtils.copyDirectory(out.resolve("best").toFile(), tried.toFile());
        if (model.equals("nemo")) {
            // Only a mask or a run tells NEMO's land.
            Path mask =
                    Files.writeString(root.resolve("mask.txt"), ("0 ".repeat(17) + "1 ".repeat(63) + "\n").repeat(60));
            Files.writeString(tried.resolve("ocean.output"), "jpnij = " + best.get("ranks"));
            Outputs.of("init", tried, "--mask", mask, "-o", root.resolve("tried.yaml"));
        } else {
            scenario(tried);
        }
        assertThat(owners(root.resolve("tried.yaml"), "tried"))
                .isEqualTo(owners(out.resolve("scenario.yaml"), "best found"));
    }

    @Test
    void mom6GivesTheIceTheSameLayoutAndKeepsThatOfItsFilesLegal() throws IOException {
        Path out = root.resolve("out");
        JsonNode best = Outputs.of("tune", folder("mom6", "today"), "--ranks=20", "-o", out, "--format=json")
                .json()
                .get("best");
        String layout = best.at("/settings/partitioner.layout").asText().replaceAll("[\\[\\]]", "");
        assertThat(out.resolve("best/SIS_input")).content().contains("!LAYOUT = 6, 1\nLAYOUT = " + layout);
        assertThat(out.resolve("best/MOM_override")).content().contains("!#override LAYOUT", "\nLAYOUT = " + layout);
        Matcher files = Pattern.compile("(?m)^IO_LAYOUT = (\\d)")
                .matcher(Files.readString(out.resolve("best/MOM_input"))
                        + Files.readString(out.resolve("best/MOM_override")));
        assertThat(files.find()).isTrue();
        assertThat(Integer.parseInt(layout.split(",")[0]) % Integer.parseInt(files.group(1)))
                .isZero();
    }

    @Test
    void aSmallNestLimitsTheLayoutOfWrf() throws IOException {
        JsonNode best = Outputs.of("tune", folder("wrf", "today"), "--ranks=32", "--format=json")
                .json()
                .get("best");
        assertThat(best.at("/settings/partitioner.layout").asText()).matches("\\[[89], [23]]");
    }

    @Test
    void theSeaIceOfMpasGetsBothClimatesOnEachRank() throws IOException {
        Path ice = Files.writeString(root.resolve("ice.txt"), "1 1 1 1 0 0 0 0\n".replace(' ', '\n'));
        Path today = folder("mpas", "today");
        Outputs.of("init", today, "--field", "ice=" + ice, "-o", root.resolve("s.yaml"));
        Files.writeString(
                root.resolve("s.yaml"),
                "  polar: {ranks: 2, partitioner: {type: mpas, polar: ice}}\n",
                StandardOpenOption.APPEND);
        assertThat(owners(root.resolve("s.yaml"), "polar").replace("\n", "")).matches("(0011|1100){2}");
        Outputs.of("tune", today, "--field", "ice=" + ice, "-o", root.resolve("out"));
        assertThat(Files.readAllLines(root.resolve("out/best/ballast.part.2")).subList(0, 4))
                .containsExactlyInAnyOrder("0", "0", "1", "1");
    }

    @Test
    void nemosTimesByRankBecomeWeights() throws IOException {
        Path today = folder("nemo", "today");
        Files.writeString(
                today.resolve("timing.output"),
                IntStream.rangeClosed(1, 4)
                        .mapToObj(rank -> """
             Computing       time :  %d.0 on MPI rank : %d
             Waiting lbc_lnk time :  %d.0 (1.0 %%) on MPI rank : %2$d
             Waiting  global time :  0.0 (0.0 %%) on MPI rank : %2$d
             Total           time :  6.1 (SYPD: 1.0 ) on MPI rank : %2$d
            """.formatted(rank == 1 ? 6 : 2, rank, rank == 1 ? 0 : 4))
                        .collect(Collectors.joining(
                                "", " NEMO team\n Report on time spent on waiting MPI messages\n", "")));
        JsonNode tuned = Outputs.of("tune", today, "--format=json").json();
        assertThat(tuned.at("/variants/0/time_s").asDouble()).isCloseTo(6.1 * 8 / 6, withinPercentage(3));
        assertThat(tuned.at("/variants/0/compute_s").asDouble()).isCloseTo(3.0 * 8 / 6, withinPercentage(5));
        assertThat(tuned.at("/best/speedup").asDouble()).isGreaterThan(1.3);
    }

    @Test
    void wrfsDomainsAreNeverAdded() throws IOException {
        Path today = folder("wrf", "today");
        String step = "Timing for main: time 0001-01-01_03:02:30 on domain   2:    0.50000 elapsed seconds\n".repeat(3)
                + "Timing for main: time 0001-01-01_03:07:30 on domain   1:    2.00000 elapsed seconds\n";
        Files.writeString(today.resolve("rsl.error.0000"), " Ntasks in X  8 , ntasks in Y  1\n" + step.repeat(5));
        JsonNode run = Outputs.of("tune", today, "--format=json").json().at("/variants/0");
        assertThat(run.get("steps").asInt()).isEqualTo(5);
        assertThat(run.get("measured_time_s").asDouble()).isEqualTo(10);
        assertThat(run.at("/residuals/1/predicted_s").asDouble()).isCloseTo(7.5, withinPercentage(3));
        Files.writeString(today.resolve("rsl.error.0000"), " Ntasks in X  4 , ntasks in Y  2\n" + step);
        assertThat(Outputs.of("tune", today).err()).contains("its layout is 4 x 2, and theirs 8 x 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        mom6   | #override LAYOUT = 6 | LAYOUT = 6    | MOM_override:2: LAYOUT: this differs
        mom6   | == MOM_override      | == lost       | "MOM_override" is not in the folder
        nemo   | == layout.dat        | == lost       | --mask names the domain_cfg file, or --size
        wrf    | nproc_x = 8,         | ''            | give them with --ranks
        wrf    | max_dom = 2          | max_dom = 4   | no e_we for domain 4
        roms   | Lm == 60             | Lm == sixty   | ocean_basin.in:2: Lm: "sixty" is not a number
        mpas   | == graph.info.part.2 | == graph.info.part.3 | a rank has no cell
        mpas   | 8 7                  | 8 9           | graph.info
        mitgcm | == SIZE.h            | == lost       | neither SIZE.h nor STDOUT.0000
        mitgcm | = 1, 2,              | = 1,          | cannot be shared evenly
        """)
    void whatIsMissingOrWrongIsNamed(String model, String before, String after, String message) throws IOException {
        assertThat(Outputs.of("init", edited(model, before, after), "-o", root.resolve("s.yaml"))
                        .err())
                .contains(message);
    }

    @ParameterizedTest
    @CsvSource({
        "mom6, NK = 5, NK = 6, NK",
        "wrf, e_vert = 20, e_vert = 21, e_vert",
        "roms, MPDATA, U3, Hadvection",
        "mitgcm, 1200., 600., deltat"
    })
    void foldersOfOtherPhysicsAreRefused(String model, String before, String after, String key) throws IOException {
        assertThat(Outputs.of("tune", folder(model, "today"), edited(model, before, after))
                        .err())
                .contains("differs from", key + " is ");
    }

    @Test
    void nemo5IsTimedWithoutItsStart() throws IOException {
        Path today = folder("nemo", "today");
        Files.delete(today.resolve("layout.dat"));
        String tables = """
            | Timing : AVG values over all MPI processes: |
            lbc_lnk | %1$d.000000s ( 25.000 %%) | %1$d.000000s ( 25.000 %%) | 60
            | Timing : MAX values over all MPI processes: |
            lbc_lnk | 9.000000s ( 45.000 %%) | 9.000000s ( 45.000 %%) | 60
            """;
        Files.writeString(
                today.resolve("timing.output"),
                " NEMO team\n" + tables.formatted(8) + "| Performance statistics between time step 3 and 7 |\n"
                        + tables.formatted(5));
        JsonNode run = Outputs.of("tune", today, "--size=80,60", "--ranks=4", "--format=json")
                .json()
                .at("/variants/0");
        assertThat(run.get("time_s").asDouble()).isCloseTo(20.0 * 8 / 5, withinPercentage(3));
    }

    @Test
    void aRunOfRomsThatBlewUpIsNoMeasurement() throws IOException {
        Path today = folder("roms", "today");
        Files.writeString(
                today.resolve("roms.log"), " Model Input Parameters: ROMS\n Blowing-up: Saving latest state\n");
        assertThat(Outputs.of("tune", today).err()).contains("roms.log: this run failed before its last step");
    }

    @Test
    void mom6sCouplerGetsTheNewCountOfRanks() throws IOException {
        Path today = edited("mom6", "hours = 2,", "hours = 2, concurrent = .true., atmos_npes = 7, ocean_npes = 4,");
        JsonNode best = Outputs.of("tune", today, "--ranks=20", "-o", root.resolve("out"), "--format=json")
                .json()
                .get("best");
        assertThat(root.resolve("out/best/input.nml"))
                .content()
                .contains("atmos_npes = 7, ocean_npes = " + best.get("ranks"));
        assertThat(root.resolve("out/best/SIS_input")).doesNotExist();
    }
}
