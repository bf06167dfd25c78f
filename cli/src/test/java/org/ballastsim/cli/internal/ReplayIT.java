package org.ballastsim.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.command.ReplayCommandTest;
import org.ballastsim.mpi.internal.library.Loopback;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Replays through the launcher script, as a user's shell or batch job starts them. */
@Timeout(180)
class ReplayIT {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String BALLAST = Path.of("../ballast").toAbsolutePath().toString();
    private static final String JAR =
            Path.of("target/ballast.jar").toAbsolutePath().toString();

    @TempDir
    Path folder;

    @TempDir
    Path scratch;

    private Process start(Map<String, String> environment, List<String> before, String... words) throws IOException {
        Files.writeString(folder.resolve("s.yaml"), ReplayCommandTest.PAIR);
        var command = new ProcessBuilder(
                        Stream.concat(before.stream(), Arrays.stream(words)).toList())
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile());
        command.environment()
                .putAll(Map.of(
                        "JAVA_OPTS", "-Djava.io.tmpdir=" + scratch, "JAVA_HOME", System.getProperty("java.home")));
        command.environment().putAll(environment);
        return command.start();
    }

    private Outputs finish(Process process) throws IOException, InterruptedException {
        return new Outputs(
                process.waitFor(), Files.readString(folder.resolve("out")), Files.readString(folder.resolve("err")));
    }

    /** Open MPI's launcher, in a network of its own so that a test opens no port. */
    private static List<String> mpirun() throws IOException, InterruptedException {
        Path mpirun = Programs.require("openmpi-bin", "mpirun.openmpi");
        requireNamespaces();
        return List.of(
                "unshare",
                "--map-root-user",
                "--net",
                JAVA,
                "-cp",
                JAR,
                Loopback.class.getName(),
                mpirun.toString(),
                "--allow-run-as-root",
                "--oversubscribe",
                "--mca",
                "pml",
                "ob1",
                "--mca",
                "btl",
                "self,vader");
    }

    private static void requireNamespaces() throws IOException, InterruptedException {
        String unshare = Programs.require("util-linux", "unshare").toString();
        assumeTrue(
                new ProcessBuilder(unshare, "--map-root-user", "--net", "true")
                                .start()
                                .waitFor()
                        == 0,
                "this system allows no network namespace");
    }

    @Test
    void runsAsOneRankOfTheUsersJob() throws Exception {
        Outputs run = finish(start(Map.of(), mpirun(), "-n", "2", BALLAST, "replay", "s.yaml", "--format=json"));
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out()).containsOnlyOnce("\"variants\"");
        assertThat(run.json().at("/variants/0/received/bytes").asInt()).isEqualTo(2000);

        Outputs tooMany = finish(start(Map.of(), mpirun(), "-n", "3", BALLAST, "replay", "s.yaml"));
        assertThat(tooMany.status()).isEqualTo(2);
        assertThat(tooMany.err()).containsOnlyOnce("this needs 2 ranks, but the job has 3");
    }

    @Test
    void takesTheUsersLauncher() throws Exception {
        String launcher = mpirun().stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
        Outputs run =
                finish(start(Map.of(), List.of(BALLAST), "replay", "s.yaml", "--format=csv", "--launcher", launcher));
        assertThat(run.out().lines()).as(run.err()).hasSize(5).anyMatch(row -> row.startsWith("default,work,0.001,"));
        assertThat(folder.toFile().list()).containsOnly("s.yaml", "out", "err");
    }

    @Test
    void aRankThatIsGivenALauncherSaysSo() throws Exception {
        Outputs run = finish(start(Map.of("PMI_SIZE", "2"), List.of(BALLAST), "replay", "s.yaml", "--launcher=true"));
        assertThat(run.err()).contains("each such rank starts a job of its own");
    }

    @Test
    void aLibraryBesideMpirunThatDoesNotLoadIsNotReplacedByTheSystems() throws Exception {
        Path library = Files.createDirectories(scratch.resolve("lib")).resolve("libmpi.so.12");
        Files.writeString(library, "no library");
        Path mpirun =
                Files.createFile(Files.createDirectories(scratch.resolve("bin")).resolve("mpirun"));
        assertThat(mpirun.toFile().setExecutable(true)).isTrue();
        Outputs run = finish(start(
                Map.of("PATH", mpirun.getParent() + File.pathSeparator + System.getenv("PATH")),
                List.of(BALLAST),
                "replay",
                "s.yaml",
                "--launcher=env RANKS={ranks}"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("cannot load " + library.toRealPath());
    }

    @Test
    void mpjsOwnStarterRunsTheEntryPoint() throws Exception {
        Programs.requireMpi("mpj");
        Outputs run = finish(start(
                Map.of("MPJ_HOME", "/usr/share/mpj"),
                List.of(
                        JAVA,
                        "-cp",
                        Stream.of("smpdev", "xdev", "mpjbuf", "loader2", "starter", "mpiExp")
                                        .map(jar -> "/usr/share/mpj/lib/" + jar + ".jar:")
                                        .collect(Collectors.joining())
                                + "/usr/share/java/log4j-1.2.jar"),
                "runtime.starter.MulticoreStarter",
                ".",
                "2",
                "smpdev",
                "useLocalLoader",
                JAR,
                "org.ballastsim.cli.Mpj",
                "replay",
                "s.yaml",
                "--mpi=native",
                "--format=json"));
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.err()).containsOnlyOnce("--mpi native has no effect");
        assertThat(run.json().at("/variants/0/received/messages").asInt()).isEqualTo(2);
    }

    @Test
    void withNoMpiItSaysWhatToInstall() throws Exception {
        Outputs run = finish(start(
                Map.of("PATH", "", "MPJ_HOME", scratch.toString()), List.of(JAVA, "-jar", JAR), "replay", "s.yaml"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("apt install openmpi-bin", "apt install libmpj-java");
    }

    @ParameterizedTest
    @ValueSource(strings = {"native", "mpj"})
    void nothingListensAndAnInterruptLeavesNothing(String mpi) throws Exception {
        Programs.requireMpi(mpi);
        requireNamespaces();
        Process ballast = start(Map.of(), List.of(BALLAST), "replay", "s.yaml", "--mpi", mpi, "--set=steps=20000");
        List<ProcessHandle> job;
        try {
            while (!Files.readString(folder.resolve("err")).contains("replaying")) {
                assertThat(ballast.waitFor(100, TimeUnit.MILLISECONDS)).isFalse();
            }
            job = ballast.descendants().toList();
            assertThat(job)
                    .isNotEmpty()
                    .allSatisfy(
                            process -> assertThat(listeningSockets()).doesNotContainAnyElementsOf(openFiles(process)));
        } finally {
            // Java meets this signal just as it does Ctrl-C, which a test run in the background would ignore.
            ballast.destroy();
        }
        assertThat(ballast.waitFor()).isNotZero();
        assertThat(job).noneMatch(process -> process.info().command().isPresent());
        assertThat(scratch).isEmptyDirectory();
    }

    /** Those of this test's own network. */
    private static List<String> listeningSockets() throws IOException {
        List<String> rows = new ArrayList<>(Files.readAllLines(Path.of("/proc/net/tcp")));
        if (Files.exists(Path.of("/proc/net/tcp6"))) {
            rows.addAll(Files.readAllLines(Path.of("/proc/net/tcp6")));
        }
        return rows.stream()
                .map(row -> row.strip().split("\\s+"))
                .filter(row -> row[3].equals("0A"))
                .map(row -> "socket:[" + row[9] + "]")
                .toList();
    }

    private static List<String> openFiles(ProcessHandle process) throws IOException {
        List<String> files = new ArrayList<>();
        for (File link : new File("/proc/" + process.pid() + "/fd").listFiles()) {
            files.add(Files.readSymbolicLink(link.toPath()).toString());
        }
        return files;
    }
}
