package org.ballastsim.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.ballastsim.cli.internal.command.ReplayCommandTest;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** The archive that {@code mvn package} makes, unpacked far from the sources. */
@DisabledOnOs(OS.WINDOWS)
@DisabledIfSystemProperty(named = "quick", matches = ".*")
class ArchiveIT {
    @TempDir
    static Path temporary;

    private static Path home;

    @BeforeAll
    static void unpack() throws Exception {
        home = Files.createDirectory(temporary.resolve("my tools"));
        Path archive = Path.of("target", "ballast-" + System.getProperty("ballast.version") + ".tar.gz")
                .toRealPath();
        output("tar", "-xzf", archive, "--strip-components=1", "-C", home);
        Files.createSymbolicLink(temporary.resolve("ballast"), home.resolve("bin/ballast"));
    }

    private static String output(Object... words) throws Exception {
        var command = new ProcessBuilder(
                        Arrays.stream(words).map(Object::toString).toList())
                .directory(temporary.toFile())
                .redirectError(temporary.resolve("err").toFile());
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = command.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor())
                .as(Files.readString(temporary.resolve("err")))
                .isZero();
        return out;
    }

    @Test
    void aCacheThatThisLauncherDidNotMakeIsMadeAgain() throws Exception {
        Path cache = home.resolve("lib/ballast.jsa");
        Files.deleteIfExists(cache);
        Files.writeString(cache, "from an earlier release");
        output("./ballast", "--version");
        assertThat(Files.size(cache)).isGreaterThan(1 << 20);
        Object made = Files.getAttribute(cache, "fileKey");
        output("./ballast", "--version");
        assertThat(Files.getAttribute(cache, "fileKey")).isEqualTo(made);
    }

    @Test
    void theScriptAndTheJarRunAnExample() throws Exception {
        assertThat(output("./ballast", "compare", "sea-ice")).contains("2.22x");
        assertThat(home.resolve("lib/ballast.jsa"))
                .as("the cache that speeds up later starts")
                .isNotEmptyFile();
        assertThat(home.resolve("lib").toFile().list()).containsExactlyInAnyOrder("ballast.jar", "ballast.jsa");
        assertThat(output(
                        Path.of(System.getProperty("java.home"), "bin", "java"),
                        "-jar",
                        home.resolve("lib/ballast.jar"),
                        "--version"))
                .contains(System.getProperty("ballast.version"));
        assertThat(List.of("LICENSE", "NOTICE", "docs/scenario.md", "schema/scenario.json"))
                .allMatch(name -> Files.exists(home.resolve(name)));
    }

    @Test
    void itReplays() throws Exception {
        Programs.requireMpi("native");
        Path scenario = Files.writeString(temporary.resolve("pair.yaml"), ReplayCommandTest.PAIR);
        assertThat(output("./ballast", "replay", scenario, "--mpi=native", "--repeats=1"))
                .contains("measured");
    }

    @Test
    void itTunes() throws Exception {
        assertThat(output("./ballast", "tune", home.resolve("examples/cice-runs/today"), "-o", "tuned"))
                .contains("as fast", "block_size_x");
        assertThat(List.of("best/ice_in", "report.html"))
                .allMatch(name -> Files.exists(temporary.resolve("tuned/" + name)));
    }

    @Test
    void itRecords() throws Exception {
        Path compiler = Programs.require("libmpich-dev", "mpicc.mpich");
        output(compiler, "-g", home.resolve("examples/record/floes.c"), "-lm", "-o", "floes");
        output("./ballast", "record", "--", "mpirun.mpich", "-np", 2, "./floes", 3, 180, "-");
        assertThat(output("./ballast", "explain", "run.rec")).contains("2 ranks", "Uneven work");
    }

    @Test
    void aClosedPipeIsQuiet() throws Exception {
        assertThat(output("sh", "-c", "./ballast export sea-ice --set steps=1 --as goal | head -c 9"))
                .isEqualTo("num_ranks");
        assertThat(temporary.resolve("err")).isEmptyFile();
    }

    @Test
    void eachCommandHasAManPageWithItsOptions() throws IOException {
        for (CommandLine command : Main.commandLine().getSubcommands().values()) {
            Path page = home.resolve("share/man/man1/ballast-" + command.getCommandName() + ".1");
            assertThat(Files.readString(page).replace("\\-", "-"))
                    .startsWith(".TH BALLAST-")
                    .contains(command.getCommandSpec().options().stream()
                            .filter(option -> !option.hidden())
                            .map(option -> option.longestName())
                            .toList());
        }
    }

    @ParameterizedTest
    @CsvSource({"ballast exp, explain export", "ballast compare --fo, --format", "ballast compare --format j, json"})
    void bashCompletes(String typed, String offered) throws Exception {
        String script = """
                source "$1"; COMP_LINE=$2; COMP_WORDS=($2); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _complete_ballast; echo "${COMPREPLY[@]}"
                """;
        assertThat(output(
                                "bash",
                                "-c",
                                script,
                                "bash",
                                home.resolve("share/bash-completion/completions/ballast"),
                                typed)
                        .strip())
                .isEqualTo(offered);
    }
}
