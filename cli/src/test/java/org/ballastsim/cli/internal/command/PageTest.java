package org.ballastsim.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.Outputs;
import org.ballastsim.cli.internal.Programs;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The HTML page in a real browser. */
class PageTest {
    private static final String HOSTILE = "</script><img src=x onerror=alert(1)><!--";

    private static ChromeDriver browser;

    @TempDir
    Path folder;

    @BeforeEach
    void startBrowser() {
        Path chromium = Programs.require("chromium", "chromium", "chromium-browser", "google-chrome");
        Path driver = Programs.require("chromium-driver", "chromedriver");
        if (browser != null) {
            return;
        }
        var options = new ChromeOptions()
                .setBinary(chromium.toFile())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--window-size=1280,1000");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, Level.ALL.getName()));
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver.toFile())
                        .build(),
                options);
        browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
    }

    @AfterEach
    void theConsoleIsEmptyAndNothingWasFetched() {
        if (browser != null) {
            assertThat(browser.manage().logs().get(LogType.BROWSER).getAll())
                    .extracting(LogEntry::getMessage)
                    .isEmpty();
            assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
                    .isEqualTo(0L);
        }
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    private void open(Object... command) {
        Path page = folder.resolve("page.html");
        Outputs.of(
                Stream.concat(Arrays.stream(command), Stream.of("--html", page)).toArray());
        assertThat(page.toFile().length()).isBetween(1L, 5_000_000L);
        browser.get(page.toUri().toString());
        find("body[data-ready]");
    }

    private static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static long count(String selector) {
        return (Long) browser.executeScript("return document.querySelectorAll(arguments[0]).length", selector);
    }

    private static WebElement centred(String selector) {
        browser.executeScript("arguments[0].scrollIntoView({block: 'center'})", find(selector));
        return find(selector);
    }

    private static void click(String selector) {
        centred(selector).click();
    }

    private static String hover(String selector, int right, int down) {
        new Actions(browser).moveToElement(centred(selector), right, down).perform();
        return find("#tip").getText();
    }

    /** A checksum of what a canvas shows, once any pending frame is drawn. */
    private static Object picture(String selector) {
        return browser.executeAsyncScript("""
                const [canvas, done] = arguments;
                const add = (sum, character) => sum * 31 + character.charCodeAt(0) | 0;
                requestAnimationFrame(() => done([...canvas.toDataURL()].reduce(add, 0)));
                """, find(selector));
    }

    @Test
    void everyControlOfAComparisonWorks() {
        open("compare", "sea-ice");
        assertThat(count("#maps canvas")).isEqualTo(15);
        click("#maps .chips button");
        assertThat(count("#maps canvas")).isEqualTo(12);
        assertThat(find("#map-load .legend").getText()).contains("ms");
        assertThat(hover("#map-direct canvas", 0, 0)).contains("rank", "i = 1", "indirect wait");

        click("#chooser button:nth-child(2)");
        assertThat(find("#findings").getText()).contains("rectangles", "radiation", "parallel efficiency");
        Set<Object> pictures = new HashSet<>(List.of(picture("#timeline canvas")));
        for (String control : List.of("#zoom-start", "#zoom-in", "#show-path", "#theme", "#zoom-out", "#zoom-all")) {
            click(control);
            assertThat(pictures.add(picture("#timeline canvas"))).as(control).isTrue();
        }
        click("#zoom-start");
        Object beforeDrag = picture("#timeline canvas");
        new Actions(browser).dragAndDropBy(centred("#timeline canvas"), -200, 0).perform();
        assertThat(picture("#timeline canvas")).isNotEqualTo(beforeDrag);
        assertThat(hover("#timeline canvas", 0, 0)).contains("rank 12", "waits");
        assertThat(hover("#bars canvas", 0, 0)).contains("compute");
        assertThat(hover("#matrix canvas", 0, 0)).contains(" on rank ");

        long lines = count("#tree tbody tr");
        click("#tree button");
        assertThat(count("#tree tbody tr")).isEqualTo(lines - 2);
    }

    @Test
    void aLargeRunIsBinned() {
        open(
                "explain",
                "sea-ice",
                "--variant=rectangles",
                "--set=ranks=16384",
                "--set=steps=2",
                "--set=parameters.subcycles=10");
        assertThat(find("#timeline .note").getText()).contains("mean of about 64 ranks");
        assertThat(hover("#timeline canvas", 0, 0)).contains("ranks ", "indirect wait");
        assertThat(hover("#matrix canvas", 0, 0)).contains("ranks ");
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
        assertThat(find("#maps").isDisplayed()).isFalse();
        assertThat(find("#matrix canvas").isDisplayed()).isTrue();
        assertThat(find("h1").getText()).isEqualTo(HOSTILE);
        assertThat(find("#variants").getText()).contains(HOSTILE, "could not run");
        assertThat(find("#tree").getText()).contains("<img src=x");
        assertThat(count("img")).isZero();
    }

    @Test
    void aGraphWithPlacesGetsMaps() throws IOException {
        open("explain", ring(", coordinates: [cell % 2, floor(cell / 2)]"));
        assertThat(hover("#map-load canvas", 100, -100)).contains("load: 3.000 ms");
    }

    @Test
    void aRunInWhichNothingHappensStillDraws() throws IOException {
        open("explain", ring(", coordinates: [1]"), "--set=phases=[]");
        click("#zoom-start");
        assertThat(hover("#timeline canvas", 0, 0)).contains("rank");
    }

    @Test
    void adviceIsRankedAndCanBePasted() {
        open("advise", "ocean", "--set=steps=1", "--set=parameters.nk=10", "--set=partitioner.layout=[6, 4]");
        assertThat(find("#changes").getText()).contains("aggregate: neutral/levels", "will not matter");
        assertThat(hover("#changes tbody tr", 0, 0)).contains("To be legal");
        assertThat(find("#bounds").getText()).contains("no latency", "waiting moves to");
    }

    @Test
    void namesStayTextInAdvice() throws IOException {
        open("advise", ring(""));
        assertThat(find("#bounds").getText()).contains("<img src=x");
        assertThat(count("img")).isZero();
    }

    @Test
    void aReplayShowsPredictedBesideMeasured() throws IOException {
        Programs.requireMpi("mpj");
        open("replay", ring(""), "--mpi=mpj", "--work=sleep", "--repeats=1");
        assertThat(find("#variants").getText()).contains("measured with MPJ Express", "could not run");
        assertThat(find("#replay").getText()).contains("predicted", "<img src=x", "1.500 ms");
        assertThat(count("img")).isZero();
    }

    @Test
    void partitionsAreMapped() {
        open("partition", "sea-ice", "--set=steps=1");
        assertThat(find("#sizes").getText()).contains("rectangles", "balance of \"radiation\"");
        assertThat(count("#maps canvas")).isEqualTo(15);
        assertThat(hover("#map-halo_cells canvas", 0, 0)).contains("rank", "neighbours: ");
    }
}
