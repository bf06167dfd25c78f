package org.ballastsim.cli.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ballastsim.cli.internal.Outputs;
import org.ballastsim.cli.internal.Programs;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.interactions.Actions;

/** What each control of a page does. */
@Tag("slow")
class PageTest {
    private static final String HOSTILE = "</script><img src=x onerror=alert(1)><!--";

    @RegisterExtension
    static final Browser BROWSER = new Browser();

    @TempDir
    Path folder;

    private void open(Object... command) {
        BROWSER.open(folder, command);
    }

    private static String text(String selector) {
        return BROWSER.find(selector).getText();
    }

    @Test
    void everyControlOfAComparisonWorks() {
        open("compare", "sea-ice", "--set=steps=4");
        assertThat(text(".answer")).contains("\"cells by true cost\" is the fastest");
        assertThat(text("#evidence tr.best")).startsWith("cells by true cost");
        assertThat(text("#evidence thead")).contains("SYPD");
        assertThat(BROWSER.count("#maps canvas")).isEqualTo(15);
        BROWSER.click("#maps .chips button");
        assertThat(BROWSER.count("#maps canvas")).isEqualTo(12);
        assertThat(text("#map-load .legend")).contains("ms");
        assertThat(BROWSER.hover("#map-direct .area", 0, 0)).contains("rank", "i = 1", "indirect wait");

        BROWSER.click("#chooser button:nth-child(2)");
        assertThat(text("#findings")).contains("rectangles", "radiation", "parallel efficiency");
        Set<Object> pictures = new HashSet<>(List.of(BROWSER.picture("#timeline canvas")));
        for (String control : List.of("#zoom-start", "#zoom-in", "#show-path", "#theme", "#zoom-out", "#zoom-all")) {
            BROWSER.click(control);
            assertThat(pictures.add(BROWSER.picture("#timeline canvas")))
                    .as(control)
                    .isTrue();
        }
        BROWSER.click("#zoom-start");
        Object beforeDrag = BROWSER.picture("#timeline canvas");
        new Actions(BROWSER.driver)
                .dragAndDropBy(BROWSER.centred("#timeline .area"), -200, 0)
                .perform();
        assertThat(BROWSER.picture("#timeline canvas")).isNotEqualTo(beforeDrag);
        assertThat(BROWSER.hover("#timeline .area", 0, 0)).contains("rank 12", "waits");
        assertThat(BROWSER.hover("#bars .area", 0, 0)).contains("compute");
        for (int right = -60; right <= 60; right += 15) {
            assertThat(BROWSER.hover("#matrix .area", right, -right / 2))
                    .contains(" on rank ")
                    .doesNotEndWith("\n0 s");
        }

        BROWSER.click("#tree td button");
        assertThat(BROWSER.count("#tree tr[hidden]")).isEqualTo(2);
    }

    @Test
    void noZoomLandsOnABlankView() {
        open("compare", "sea-ice", "--set=steps=2");
        BROWSER.click("#chooser button:nth-child(2)");
        for (int step = 0; step < 16; step++) {
            BROWSER.click("#zoom-in");
            if (step % 5 == 0) {
                BROWSER.click("#chooser button:nth-child(3)");
                BROWSER.picture("#timeline canvas");
                assertThat(BROWSER.hover("#timeline .area", 0, 0))
                        .as("zoom " + step)
                        .contains(", step ");
            }
        }
    }

    /** Rank 0 works for longest. On the line of ranks, its delay reaches rank 3 through ranks 1 and 2. */
    @Test
    void aClickOnAWaitLeadsToItsCause() throws IOException {
        open("explain", Files.writeString(folder.resolve("s.yaml"), """
            domain: {grid: [4]}
            ranks: 4
            partitioner: cartesian
            phases: [{compute: slow, cost: 9ms * (i == 0)}, {compute: even, cost: 1ms}, {halo: a}, {halo: b}, {halo: c}]
            machine: {network: {latency: 1us, bandwidth: 1GB/s}}
            """));
        assertThat(text("#timeline svg")).contains("slow", "even");
        assertThat(text("#culprits")).contains("rank 0, most in slow", "100.0%");
        new Actions(BROWSER.driver)
                .moveToElement(BROWSER.centred("#timeline .area"), 0, -54)
                .click()
                .perform();
        assertThat(text("#chain").lines())
                .containsExactly(
                        "Rank 3 waits 9.000 ms in “c” for rank 2, which had waited itself.",
                        "Rank 2 waits 9.000 ms in “b” for rank 1, which had waited itself.",
                        "Rank 1 waits 9.000 ms in “a” for rank 0.",
                        "The cause is “slow” on rank 0, which takes 9.000 ms there.");
        BROWSER.click("#zoom-in");
        Object chain = BROWSER.picture("#timeline canvas");
        BROWSER.click("#chain li:last-child button");
        assertThat(BROWSER.picture("#timeline canvas")).isNotEqualTo(chain);
    }

    @Test
    void aLargeRunIsBinnedAndShowsItsAnswerFirst() throws IOException {
        open(
                "explain",
                "sea-ice",
                "--variant=rectangles",
                "--set=ranks=16384",
                "--set=steps=2",
                "--set=parameters.subcycles=10");
        assertThat(text("#timeline > .note")).contains("mean of about 64 ranks");
        assertThat(BROWSER.hover("#timeline .area", 0, 0)).contains("ranks ", "indirect wait");
        BROWSER.click("#timeline .area");
        assertThat(text("#chain")).contains(" waits ", "The cause is “");
        assertThat(BROWSER.hover("#matrix .area", 0, 0)).contains("ranks ");
        BROWSER.screenshot("large");

        String answer = text(".answer");
        Path start = Files.writeString(
                folder.resolve("start.html"),
                Files.readString(folder.resolve("page.html"))
                        .substring(0, 20_000)
                        .replaceFirst("(?s)(.*</script>).*", "$1"));
        BROWSER.driver.get(start.toUri().toString());
        assertThat(text(".answer")).isEqualTo(answer).startsWith("Uneven work");
    }

    @Test
    void theMapsOfARebalancedRunSayWhichPartitionTheyShow() {
        open("explain", "daylight", "--set=steps=6", "--set=rebalance={every: 2, state: 1kB}");
        assertThat(text("#map-load"))
                .contains("first of 3 partitions", "last of 3 partitions", "over all of its partitions");
    }

    @Test
    void aMapIsSavedAsNetCdfAsExportWritesIt() throws Exception {
        Path ncdump = Programs.require("netcdf-bin", "ncdump");
        Path scenario = Files.writeString(folder.resolve("s.yaml"), """
            domain: {grid: [3, 2]}
            ranks: 2
            partitioner: {type: cartesian, layout: [1, 2]}
            phases: [{compute: work, cost: 1s * (1 + j)}]
            machine: ethernet
            """);
        open("explain", scenario);
        Outputs.of("export", scenario, "--as=netcdf", "-o", folder.resolve("maps.nc"));
        for (Path file : List.of(
                BROWSER.save(BROWSER.find("#map-load [data-save=NetCDF]"), folder), folder.resolve("maps.nc"))) {
            assertThat(new ProcessBuilder(ncdump.toString(), file.toString())
                            .start()
                            .getInputStream())
                    .asString(UTF_8)
                    .contains("load:units = \"s\"", "load =\n  3, 3, 3,\n  6, 6, 6 ;");
        }
    }

    @Test
    void adviceIsRankedWithItsConditions() {
        open("advise", "ocean", "--set=steps=1", "--set=parameters.nk=10", "--set=partitioner.layout=[6, 4]");
        assertThat(text(".answer")).startsWith("No change");
        assertThat(text("#evidence"))
                .contains("aggregate: neutral/levels", "will not matter", "no latency", "waiting moves to");
        assertThat(text("main")).contains("For aggregate to be legal, no repeat");
    }

    private Path ring(String extra) throws IOException {
        Files.writeString(folder.resolve("g"), "4 4\n2 4\n1 3\n2 4\n1 3\n");
        return Files.writeString(folder.resolve("s.yaml"), """
                name: '%1$s'
                domain: {graph: g%2$s}
                phases: [{compute: '%3$s', cost: 1ms * cell}, {halo: h}]
                machine: {network: {latency: 1us, bandwidth: 1GB/s}}
                ranks: 4
                variants: {'%1$s': {partitioner: bisection}, broken: {partitioner: cartesian}}
                """.formatted(HOSTILE, extra, HOSTILE.replace("/", "")));
    }

    @Test
    void aGraphWithNoPlacesGetsTheRankViewsAndNamesStayText() throws IOException {
        open("compare", ring(""));
        assertThat(BROWSER.find("#maps").isDisplayed()).isFalse();
        assertThat(BROWSER.find("#bars svg").isDisplayed()).isTrue();
        assertThat(text("h1")).isEqualTo(HOSTILE);
        assertThat(text("main")).contains(HOSTILE, "could not run");
        assertThat(text("#tree")).contains("<img src=x");
        assertThat(BROWSER.count("img")).isZero();
    }

    @Test
    void aGraphWithPlacesGetsMaps() throws IOException {
        open("explain", ring(", coordinates: [cell % 2, floor(cell / 2)]"));
        assertThat(BROWSER.hover("#map-load .area", 100, -100)).contains("load: 3.000 ms");
    }

    @Test
    void aRunInWhichNothingHappensStillDraws() throws IOException {
        open("explain", ring(", coordinates: [1]"), "--set=phases=[]");
        BROWSER.click("#zoom-start");
        assertThat(BROWSER.hover("#timeline .area", 0, 0)).contains("rank");
    }

    @Test
    void namesStayTextInAdvice() throws IOException {
        open("advise", ring(""));
        assertThat(text("#evidence")).contains("<img src=x");
        assertThat(BROWSER.count("img")).isZero();
    }

    @Test
    void aReplayShowsPredictedBesideMeasured() throws IOException {
        Programs.requireMpi("mpj");
        open("replay", ring(""), "--mpi=mpj", "--work=sleep", "--repeats=1");
        assertThat(text("main")).contains("measured with MPJ Express", "could not run");
        assertThat(text("#evidence")).contains("predicted", "<img src=x", "1.500 ms");
        assertThat(BROWSER.count("img")).isZero();
    }

    @Test
    void partitionsAreMapped() {
        open("partition", "sea-ice", "--set=steps=1");
        assertThat(text("#evidence")).contains("rectangles", "balance of \"radiation\"");
        assertThat(BROWSER.count("#maps canvas")).isEqualTo(15);
        assertThat(BROWSER.hover("#map-halo_cells .area", 0, 0)).contains("rank", "neighbours: ");
    }
}
