package org.ballastsim.cli.internal.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.Outputs;
import org.ballastsim.cli.internal.Programs;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A real browser. A test that uses it fails if its page writes to the console or fetches anything. */
final class Browser implements BeforeEachCallback, AfterEachCallback, AfterAllCallback {
    ChromeDriver driver;

    @Override
    public void beforeEach(ExtensionContext context) {
        Path chromium = Programs.require("chromium", "chromium", "chromium-browser", "google-chrome");
        Path program = Programs.require("chromium-driver", "chromedriver");
        if (driver != null) {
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
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program.toFile())
                        .build(),
                options);
        driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (driver != null) {
            driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
            assertThat(driver.manage().logs().get(LogType.BROWSER).getAll())
                    .extracting(LogEntry::getMessage)
                    .isEmpty();
            assertThat(driver.executeScript("return performance.getEntriesByType('resource').length"))
                    .isEqualTo(0L);
        }
    }

    @Override
    public void afterAll(ExtensionContext context) {
        if (driver != null) {
            driver.quit();
        }
    }

    /** Runs a command, and opens its page. */
    void open(Path folder, Object... command) {
        Path page = folder.resolve("page.html");
        Outputs run = Outputs.of(
                Stream.concat(Arrays.stream(command), Stream.of("--html", page)).toArray());
        assertThat(page.toFile().length()).as(run.err()).isBetween(1L, 5_000_000L);
        driver.get(page.toUri().toString());
        find("body[data-ready]");
    }

    /** Presses a button, and gives the file that it saves. */
    Path save(WebElement button, Path folder) throws IOException, InterruptedException {
        Path own = Files.createTempDirectory(folder, "saved");
        driver.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", own.toString()));
        button.sendKeys(Keys.ENTER);
        for (int trial = 0; trial < 1500; trial++) {
            String[] names = own.toFile().list();
            if (names.length == 1
                    && names[0].matches("[^.]+\\.(svg|png|csv|nc)")
                    && Files.size(own.resolve(names[0])) > 0) {
                return own.resolve(names[0]);
            }
            Thread.sleep(20);
        }
        throw new AssertionError("nothing was saved by " + button.getAccessibleName());
    }

    /** Leaves a picture of the whole page in target/pages, to look at. */
    void screenshot(String name) throws IOException {
        Object clip = driver.executeScript(
                "return {x: 0, y: 0, width: innerWidth, height: Math.min(8000, document.body.scrollHeight), scale: 1}");
        Object data = driver.executeCdpCommand(
                        "Page.captureScreenshot",
                        Map.of("clip", clip, "captureBeyondViewport", true, "optimizeForSpeed", true))
                .get("data");
        keep(name + ".png", Base64.getDecoder().decode((String) data));
    }

    static void keep(String name, byte[] content) throws IOException {
        Files.write(Files.createDirectories(Path.of("target", "pages")).resolve(name), content);
    }

    void becomeAPhone() {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 390, "height", 844, "deviceScaleFactor", 1, "mobile", true));
        driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
    }

    String tap(String selector) {
        var finger = new PointerInput(PointerInput.Kind.TOUCH, "finger");
        driver.perform(List.of(new Sequence(finger, 0)
                .addAction(finger.createPointerMove(
                        Duration.ZERO, PointerInput.Origin.fromElement(centred(selector)), 0, 0))
                .addAction(finger.createPointerDown(0))
                .addAction(finger.createPointerUp(0))));
        return find("#tip:not([hidden])").getText();
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    long count(String selector) {
        return (Long) driver.executeScript("return document.querySelectorAll(arguments[0]).length", selector);
    }

    WebElement centred(String selector) {
        driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", find(selector));
        return find(selector);
    }

    void click(String selector) {
        centred(selector).click();
    }

    String hover(String selector, int right, int down) {
        new Actions(driver).moveToElement(centred(selector), right, down).perform();
        return find("#tip").getText();
    }

    /** A checksum of what a canvas shows, once any pending frame is drawn. */
    Object picture(String selector) {
        return driver.executeAsyncScript("""
                const [canvas, done] = arguments;
                const add = (sum, character) => sum * 31 + character.charCodeAt(0) | 0;
                requestAnimationFrame(() => done([...canvas.toDataURL()].reduce(add, 0)));
                """, find(selector));
    }
}
