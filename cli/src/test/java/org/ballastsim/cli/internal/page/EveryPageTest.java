package org.ballastsim.cli.internal.page;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.ballastsim.cli.internal.Outputs;
import org.ballastsim.cli.internal.Programs;
import org.ballastsim.cli.internal.coupled.CoupledFolders;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.print.PrintOptions;

/** What all kinds of page can do: save, print, follow a wait, fit a phone, and obey the keyboard. */
@Tag("slow")
class EveryPageTest {
    @RegisterExtension
    static final Browser BROWSER = new Browser();

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        tune      | as fast (        | block_size_x | true  | tune %today %small-blocks
        layout    | nodes            | xmlchange    | true  | tune @case --nodes=4
        compare   | is the fastest   | hilbert      | true  | compare sea-ice --set=steps=1 --set=parameters.subcycles=4
        coupled   | holds up         |              | true  | explain coupled --set=steps=1
        trace     | Uneven work      |              | true  | explain @trace
        replay    | is off by        |              | true  | replay @s.yaml --mpi=mpj --work=sleep --repeats=1
        search    | fastest setting  | ranks: 256   | false | search sea-ice --set=steps=1 --vary=ranks=128,256
        calibrate | held out         | parameters:  | false | calibrate ../validation/cases/lammps.yaml
        place     | placement        |              | false | place unstructured --set=steps=1
        rebalance | Rebalancing      |              | false | rebalance daylight --every=2,3 --set=steps=6
        scale     | under 70%        |              | false | scale sea-ice --set=steps=1 --ranks=16,64,256
        advise    | as fast          | aggregate    | false | advise ocean --set=steps=1 --set=parameters.nk=4
        partition | best balance     |              | false | partition sea-ice --set=steps=1
        """)
    void itWorks(String kind, String answer, String setting, boolean hasWaits, String command) throws Exception {
        if (kind.equals("replay")) {
            Programs.requireMpi("mpj");
        }
        writeInputs();
        BROWSER.open(folder, (Object[]) command.replace("@", folder + "/")
                .replace("%", "../examples/cice-runs/")
                .split(" "));
        assertThat(BROWSER.find(".answer").getText()).contains(answer);
        if (setting != null) {
            assertThat(BROWSER.find("#answer pre").getText()).contains(setting);
        }
        assertThat(BROWSER.find("main").getText()).doesNotContain("NaN", "undefined", "null");
        if (hasWaits) {
            BROWSER.find("#follow").sendKeys(Keys.ENTER);
            assertThat(BROWSER.find("#chain").getText()).contains(" for rank ", "The cause is “");
        }
        BROWSER.screenshot(kind);
        for (WebElement figure :
                BROWSER.driver.findElements(By.cssSelector("figure:not(#maps :not(:first-child) > figure)"))) {
            saves(kind, figure);
        }
        obeysTheKeyboard();
        prints(kind);
        fitsAPhone(kind);
    }

    private void writeInputs() throws IOException {
        CoupledFolders.mct(folder.resolve("case"), "atm=64@0 cpl=64@0 ice=32@0 lnd=32@32 ocn=64@64", true);
        Path scenario = Files.writeString(folder.resolve("s.yaml"), """
            domain: {grid: [4, 2]}
            ranks: 4
            steps: 3
            partitioner: cartesian
            phases: [{compute: work, cost: 2ms * (1 + 3 * i)}, {halo: edge}, {allreduce: sum}]
            machine: ethernet
            """);
        Outputs.of("export", scenario, "--as=otf2", "-o", folder.resolve("trace"));
    }

    private Path save(WebElement figure, String form) throws Exception {
        return BROWSER.save(figure.findElement(By.cssSelector("[data-save=" + form + "]")), folder);
    }

    private void saves(String kind, WebElement figure) throws Exception {
        String title = (String)
                BROWSER.driver.executeScript("return arguments[0].querySelector('h2').firstChild.data.trim()", figure);
        var svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(save(figure, "SVG").toFile())
                .getDocumentElement();
        assertThat(svg.getTextContent())
                .startsWith(title)
                .endsWith(figure.findElement(By.tagName("svg")).getDomProperty("textContent"));
        Path png = save(figure, "PNG");
        var picture = ImageIO.read(png.toFile());
        assertThat(picture.getWidth()).isEqualTo(2 * Integer.parseInt(svg.getAttribute("width")));
        assertThat(Arrays.stream(picture.getRGB(
                                0, picture.getHeight() / 2, picture.getWidth(), 60, null, 0, picture.getWidth()))
                        .distinct()
                        .count())
                .as(title)
                .isGreaterThan(2);
        Browser.keep(kind + "-" + png.getFileName(), Files.readAllBytes(png));
        assertThat(Files.readAllLines(save(figure, "CSV")))
                .as(title)
                .hasSizeGreaterThan(1)
                .noneMatch(line -> line.matches(".*(NaN|undefined|null).*"));
    }

    /** The tab key leads from each figure's last button into it, where its values show. */
    private void obeysTheKeyboard() {
        for (WebElement button : BROWSER.driver.findElements(By.cssSelector("figure button:last-child"))) {
            button.sendKeys(Keys.TAB);
            new Actions(BROWSER.driver).sendKeys(Keys.ARROW_RIGHT).perform();
            assertThat(BROWSER.find("#tip").getText()).containsPattern("\\d");
            new Actions(BROWSER.driver).sendKeys(Keys.ESCAPE).perform();
            assertThat(BROWSER.count("#tip[hidden]")).isOne();
        }
    }

    private static Object beyondTheEdge() {
        return BROWSER.driver.executeScript("""
            const edge = document.querySelector('main').getBoundingClientRect().right + 1;
            return [...document.querySelectorAll('td, svg text, pre, button, li')]
                .filter(each => each.getBoundingClientRect().right > edge).map(each => each.textContent);
            """);
    }

    private void prints(String kind) throws IOException {
        BROWSER.driver.executeScript("""
            addEventListener('beforeprint', () => window.printed = [document.documentElement.dataset.theme,
                [...document.querySelectorAll('td, svg')].every(each => each.getBoundingClientRect().right
                    <= document.querySelector('main').getBoundingClientRect().left + 685)]);
            document.documentElement.dataset.theme = 'dark';
            """);
        byte[] pdf = Base64.getDecoder()
                .decode(BROWSER.driver.print(new PrintOptions()).getContent());
        Browser.keep(kind + ".pdf", pdf);
        assertThat(new String(pdf, ISO_8859_1)).startsWith("%PDF");
        assertThat(BROWSER.driver.executeScript("return [...printed, document.documentElement.dataset.theme]"))
                .isEqualTo(List.of("light", true, "dark"));
    }

    private void fitsAPhone(String kind) throws IOException {
        BROWSER.becomeAPhone();
        assertThat(BROWSER.driver.executeScript("return document.documentElement.scrollWidth"))
                .isEqualTo(390L);
        assertThat(beyondTheEdge()).isEqualTo(List.of());
        // A tap on a wait in the timeline follows it, and shows no tip.
        assertThat(BROWSER.tap(".area:not(#timeline .area)")).containsPattern("\\d");
        BROWSER.screenshot(kind + "-phone");
    }
}
