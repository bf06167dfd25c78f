package org.ballastsim.cli.internal.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.ballastsim.cli.internal.Ncgen;
import org.ballastsim.cli.internal.Outputs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From run folders to a setting, and back. */
class TuneCommandTest {
    private static final List<String> TRUTH =
            List.of("parameters.core.fit=1.4", "parameters.column.fit=30us", "parameters.block.fit=600ns");

    @TempDir
    Path root;

    private SimulatedCice cice;
    private Path today;

    @BeforeEach
    void makeTodaysRun() throws IOException {
        cice = new SimulatedCice(root, 12, 10, TRUTH);
        today = cice.run(cice.folder("today", 4, 2, 2, "roundrobin"), 1);
    }

    private static String text(Path folder, String file) throws IOException {
        return Files.readString(folder.resolve(file));
    }

    private Path copy(String name, UnaryOperator<String> namelist, UnaryOperator<String> log) throws IOException {
        Path folder = cice.folder(name, namelist.apply(text(today, "ice_in")));
        Files.writeString(folder.resolve("ice_diag.d"), log.apply(text(today, "ice_diag.d")));
        return folder;
    }

    @Test
    void theGainTurnsOutTrueAndOnlyTheDecompositionChanges() throws IOException {
        Path out = root.resolve("out");
        JsonNode best =
                Outputs.of("tune", today, "-o", out, "--format=json").json().get("best");
        Path tried = cice.run(cice.folder("tried", text(out, "best/ice_in")), 1);
        assertThat(cice.time(today) / cice.time(tried))
                .isGreaterThan(1.5)
                .isBetween(
                        best.get("fit_speedup_low").asDouble(),
                        best.get("fit_speedup_high").asDouble());
        String decomposition = "(?m)^ *(block_size_.|max_blocks|processor_shape|distribution_type) *=.*";
        assertThat(text(out, "best/ice_in").replaceAll(decomposition, ""))
                .isEqualTo(text(today, "ice_in").replaceAll(decomposition, ""));
        assertThat(text(out, "report.html")).contains("as fast");
        assertThat(today.toFile().list()).containsExactlyInAnyOrder("ice_in", "ice_diag.d");

        JsonNode again = Outputs.of("compare", out.resolve("scenario.yaml"), "--format=json")
                .json()
                .at("/variants/1");
        for (String key : List.of("time_s", "time_low_s", "time_high_s", "fit_speedup_low", "fit_speedup_high")) {
            assertThat(again.get(key).asDouble())
                    .as(key)
                    .isCloseTo(best.get(key).asDouble(), withinPercentage(1e-6));
        }
        assertThat(Outputs.of("tune", today, tried).out().replace('\n', ' '))
                .contains("For the last, \"tried\", the prediction held.");
    }

    @Test
    void aRunThatDefiesItsPredictionIsSaidTo() throws IOException {
        Path slow = cice.run(cice.folder("slow", 4, 3, 2, "roundrobin"), 2);
        assertThat(Outputs.of("tune", today, slow, "--format=json")
                        .json()
                        .get("prediction_held")
                        .asBoolean(true))
                .isFalse();
    }

    @Test
    void aFolderWithNoLogIsPredictedForItsOwnLength() throws IOException {
        Path longer = cice.folder(
                "longer", text(today, "ice_in").replace("npt = 24", "npt = 1, npt_unit = 'm', month_init = 2"));
        JsonNode runs =
                Outputs.of("tune", today, longer, "--format=json").json().get("variants");
        assertThat(runs.at("/1/steps").asInt()).isEqualTo(28 * 24);
        assertThat(runs.at("/1/time_s").asDouble()).isCloseTo(28 * cice.time(today), withinPercentage(2));
        assertThat(Outputs.of("tune", longer).out())
                .contains("No run has a measured time", "Ice is assumed", "Run next");
    }

    @Test
    void theBudgetMayBeOtherRanks() throws IOException {
        Outputs run = Outputs.of("tune", today, "--ranks=2", "-o", root.resolve("out"));
        assertThat(run.out()).contains("on 2 ranks");
        assertThat(text(root, "out/best/ice_in")).containsPattern("nprocs += 2");
    }

    @Test
    void theIceComesFromAHistoryFile() throws Exception {
        Files.createDirectory(today.resolve("history"));
        Ncgen.make(
                today.resolve("history/iceh.2005-01.nc"),
                "classic",
                "dimensions: time = 1; nj = 10; ni = 12; variables: float aice_m(time, nj, ni); data: aice_m = "
                        + String.join(", ", Collections.nCopies(120, "0.5")) + ";");
        assertThat(Outputs.of("init", "--from", today, "-o", root.resolve("s.yaml"))
                        .out())
                .contains("The ice is that of today/history/iceh.2005-01.nc");
        assertThat(text(root, "s.yaml")).contains("variable: aice_m", "ice: wet and aice > 0.001");
    }

    @Test
    void runsWithOtherMasksAndSpellingsFitTogether() throws IOException {
        Path masked = cice.folder(
                "masked",
                text(today, "ice_in")
                        .replace("3600.0", "3.6d3")
                        .replace("&domain_nml", "&domain_nml maskhalo_dyn = T"));
        assertThat(Outputs.of("init", today, masked, "-o", root.resolve("s.yaml"))
                        .status())
                .isZero();
        JsonNode runs = Outputs.of("compare", root.resolve("s.yaml"), "--format=json")
                .json()
                .get("variants");
        assertThat(runs.at("/1/bytes").asDouble())
                .isLessThan(runs.at("/0/bytes").asDouble());
    }

    private void assertRefused(Path folder, String cause) {
        Outputs run = Outputs.of("tune", today, folder);
        assertThat(run.status()).as(run.err()).isEqualTo(2);
        assertThat(run.err()).contains(folder.toString(), cause);
    }

    @Test
    void aFolderThatCannotBeUsedIsNamedWithTheCause() throws IOException {
        assertRefused(copy("killed", same -> same, log -> log.substring(0, 50)), "cut short");
        assertRefused(copy("half", same -> same, log -> log.substring(0, log.length() / 2)), "cut short");
        assertRefused(copy("nearly", same -> same, log -> log.substring(0, log.lastIndexOf("mean="))), "cut short");
        assertRefused(copy("edited", same -> same, log -> " block_size_x,_y = 5 5\n" + log), "block_size_x = 5");
        assertRefused(
                copy("longer steps", text -> text.replace("3600.0", "7200"), same -> same),
                "dt is 7200 here, and 3600 there");
        assertRefused(copy("subcycles", text -> text + "&dynamics_nml ndte = 240 /", same -> same), "ndte is 240");
        assertRefused(Files.createDirectory(root.resolve("empty")), "no settings");
        assertRefused(today, "named twice");
        Files.write(root.resolve("other.bin"), new byte[4 * 120]);
        assertRefused(copy("coast", text -> text.replace("kmt.bin", "other.bin"), same -> same), "land mask");
        Files.delete(root.resolve("kmt.bin"));
        assertThat(Outputs.of("tune", today).err()).contains(today.toString(), "kmt_file", "--mask");
    }

    /** To renew the example, copy its folders from {@code target/cice-runs}. */
    @Test
    void theExampleHasTheSettingsThatItsLogsWereMadeFor() throws IOException {
        Path made = Path.of("target/cice-runs");
        FileUtils.deleteDirectory(made.toFile());
        var world = new SimulatedCice(
                made,
                96,
                72,
                Stream.concat(TRUTH.stream(), Stream.of("phases.upkeep.cost=upkeep + 4us * (i < 24)"))
                        .toList());
        for (Path folder : List.of(
                world.run(world.folder("today", 16, 24, 18, "cartesian"), 1.02),
                world.run(world.folder("small-blocks", 16, 6, 6, "roundrobin"), 0.98),
                world.run(world.folder("sectors", 16, 12, 9, "sectrobin"), 1.01))) {
            assertThat(Path.of("../examples/cice-runs")
                            .resolve(folder.getFileName())
                            .resolve("ice_in"))
                    .hasSameTextualContentAs(folder.resolve("ice_in"));
        }
    }

    @Test
    void aRepeatOfTodaysRunIsNoOtherSetting() throws IOException {
        Path good = cice.run(cice.folder("good", 4, 3, 10, "cartesian"), 1);
        Path again = cice.run(cice.folder("again", text(good, "ice_in")), 0.7);
        JsonNode best = Outputs.of("tune", good, again, "--format=json").json().get("best");
        assertThat(best.get("folder").asText()).isEqualTo("good");
        assertThat(best.get("speedup").asDouble()).isEqualTo(1);
    }

    @Test
    void theLogGivesWhatCice5HasCompiledIn() throws IOException {
        String head = " Horizontal domain: nx = 12\n ny = 10\n Block size: nx_block = 4\n ny_block = 4\n"
                + " (init_grid2) block, thread = 2 1\n";
        Path old = copy(
                "old",
                text -> text.replaceAll("(?m)^ *(n._global|block_size_.|max_blocks).*\n", ""),
                log -> head + log);
        Outputs.of("init", old, "-o", root.resolve("s.yaml"));
        assertThat(text(root, "s.yaml")).contains("grid: [12, 10]", "block: [2, 2]", "threads: 2");
        assertThat(Outputs.of("tune", old).out()).contains("NXGLOB=12");
        assertRefused(
                cice.folder("open", text(today, "ice_in").replaceAll("block_size_x += 2", "block_size_x = -1")),
                "how large the blocks are");
    }

    @Test
    void aNewerLogThatIsCutShortIsNamed() throws IOException {
        Path killed = Files.writeString(today.resolve("cice.runlog.2"), " CICE model diagnostic output\n");
        Files.setLastModifiedTime(today.resolve("ice_diag.d"), FileTime.fromMillis(0));
        assertThat(Outputs.of("init", today, "-o", root.resolve("s.yaml")).err())
                .contains(killed + ": the log is cut short", "ice_diag.d is read instead");
    }
}
