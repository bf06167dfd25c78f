package org.ballastsim.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.command.SearchCommandTest;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The packaged program, started by its script in a process of its own. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
    private static final String TORUS = """
            domain: {grid: [side, side], boundary: {x: cyclic, y: cyclic}}
            parameters: {side: 1024}
            phases:
              - {compute: work, cost: 1ms + 1ns * (cell * 2654435761 % 4294967296 % 200000)}
              - {halo: edges, corners: false, bytes: 8192}
            machine: {network: {latency: 2500ns, bandwidth: 1GB/s, overhead: 1500ns}}
            partitioner: {type: cartesian, layout: [side, side]}
            """;

    @TempDir
    Path temporary;

    /** The launcher may find that it has to build, and would say so in the first test's output. */
    @BeforeAll
    static void build() throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("../ballast", "--version")
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor())
                .isZero();
    }

    /** Runs from a folder with a blank in its name, through a relative link to an absolute one. */
    private Outputs compare(String javaOptions, String... args) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(temporary, "my runs");
        Files.writeString(folder.resolve("torus.yaml"), TORUS);
        Files.createSymbolicLink(
                folder.resolve("absolute"), Path.of("../ballast").toRealPath());
        Path link = Files.createSymbolicLink(folder.resolve("ballast"), Path.of("absolute"));
        var command = new ProcessBuilder(Stream.concat(
                                Stream.of(link.toString(), "compare", "torus.yaml", "--format=json"),
                                Arrays.stream(args))
                        .toList())
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile());
        command.environment().putAll(Map.of("JAVA_OPTS", javaOptions, "JAVA_HOME", System.getProperty("java.home")));
        int status = command.start().waitFor();
        return new Outputs(status, Files.readString(folder.resolve("out")), Files.readString(folder.resolve("err")));
    }

    @Test
    void aMillionRanksFitIn256Mebibytes() throws Exception {
        assertThat(compare("-Xmx256m", "--set=steps=20")
                        .json()
                        .at("/variants/0/messages")
                        .asLong())
                .isEqualTo(20L * 4 << 20);
    }

    @Test
    void aGlobalFieldOn8192RanksFitsIn400() throws Exception {
        Outputs run = compare(
                "-Xmx400m -XX:+UseG1GC", "--set=partitioner.layout=[128, 64]", "--set=phases.1={global_field: g}");
        assertThat(run.json().at("/variants/0/messages").asLong()).isEqualTo(8192L * 8191);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --set=parameters.side=20000 | limit of 200,000,000
            --set=ranks=5000000 | limit of 4,194,304
            --set=parameters.side=14000 | a domain of 196,000,000 cells needs about
            --set=parameters.side=2048 | MiB of memory, but Java may use
            """)
    void refusesWhatIsTooLargeEvenOnASmallHeap(String option, String message) throws Exception {
        Outputs run = compare("-Xmx256m", option);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains(message);
    }

    @Test
    void aSearchThatIsStoppedPrintsTheBestSoFar() throws Exception {
        Path scenario = Files.writeString(temporary.resolve("ice.yaml"), SearchCommandTest.ICE);
        Process search = new ProcessBuilder(
                        "env",
                        "JAVA_OPTS=-Dballast.skip=false",
                        "../ballast",
                        "search",
                        scenario.toString(),
                        "--nodes=12",
                        "--set=steps=3000")
                .start();
        // The first line of progress shows that it is under way.
        assertThat(search.errorReader().lines().anyMatch(line -> line.contains("searching")))
                .isTrue();
        search.toHandle().destroy();
        assertThat(search.inputReader().lines().collect(Collectors.joining("\n")))
                .contains("Stopped early", "speedup");
        assertThat(search.waitFor()).isNotZero();
    }
}
