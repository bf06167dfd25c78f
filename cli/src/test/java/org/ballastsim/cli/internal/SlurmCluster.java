package org.ballastsim.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * A real Slurm cluster of two nodes with two cores each. It has a network, host names, mounts and process ids of its
 * own, so it reaches nothing else, and nothing of it outlives the tests.
 */
final class SlurmCluster {
    private static final Path SCRIPT = Path.of("src/test/resources/org/ballastsim/cli/internal/slurm-cluster.sh");
    private static final int SECONDS_FOR_A_COMMAND = 45;

    private final Path folder;
    private final Process namespaces;

    private SlurmCluster(Path folder, Process namespaces) {
        this.folder = folder;
        this.namespaces = namespaces;
    }

    /** Starts it with its files in an empty folder, or skips the test if this machine cannot. */
    static SlurmCluster start(Path folder) throws IOException, InterruptedException {
        Programs.require("slurm-client", "srun");
        Programs.require("slurmctld", "slurmctld");
        Programs.require("slurmd", "slurmd");
        Programs.require("munge", "munged");
        Programs.require("iproute2", "ip");
        Programs.require("bsdutils", "script");
        String unshare = "exec " + Programs.require("util-linux", "unshare")
                + " --net --uts --ipc --pid --fork --kill-child --mount-proc ";
        boolean allowed = System.getProperty("user.name").equals("root")
                && new ProcessBuilder("sh", "-c", unshare + "true").start().waitFor() == 0;
        String message = "a Slurm cluster for tests needs root, and the right to make namespaces";
        assertThat(allowed || System.getenv("BALLAST_ALL_TESTS") == null)
                .as(message)
                .isTrue();
        assumeTrue(allowed, message);

        Process process = withCleanEnvironment(new ProcessBuilder(
                        "sh", "-c", unshare + "bash \"$0\" \"$1\"", SCRIPT.toString(), folder.toString()))
                .redirectErrorStream(true)
                .start();
        var said = new StringBuilder();
        boolean ready = process.inputReader().lines().anyMatch(line -> {
            said.append(line).append('\n');
            return line.equals("ready");
        });
        assertThat(ready).as(said.toString()).isTrue();
        return new SlurmCluster(folder, process);
    }

    /** The tests may themselves run in a batch job, whose variables would lead to another cluster. */
    private static ProcessBuilder withCleanEnvironment(ProcessBuilder command) {
        command.environment().keySet().removeIf(name -> !name.equals("PATH"));
        return command;
    }

    /** Runs lines of a shell in a folder on the login node, where {@code $BALLAST} is the launcher script. */
    Outputs run(Path directory, String lines) throws IOException, InterruptedException {
        String target =
                "--target=" + namespaces.children().findFirst().orElseThrow().pid();
        Path out = Files.createTempFile(folder, "command", ".out");
        Path err = Files.createTempFile(folder, "command", ".err");
        ProcessBuilder command = withCleanEnvironment(new ProcessBuilder(
                        "nsenter",
                        target,
                        "--net",
                        "--uts",
                        "--ipc",
                        "--pid",
                        "--mount",
                        "env",
                        "--chdir=" + directory,
                        "bash",
                        "-ec",
                        lines))
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        command.environment()
                .putAll(Map.of(
                        "SLURM_CONF", folder.resolve("slurm.conf").toString(),
                        "BALLAST", Path.of("src/dist/ballast").toAbsolutePath().toString(),
                        "BALLAST_JAR",
                                Path.of("target/ballast.jar").toAbsolutePath().toString(),
                        "JAVA_HOME", System.getProperty("java.home"),
                        "HOME", folder.toString(),
                        "TMPDIR", folder.resolve("tmp").toString(),
                        "OMPI_ALLOW_RUN_AS_ROOT", "1",
                        "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1"));
        Process process = command.start();
        boolean ended = process.waitFor(SECONDS_FOR_A_COMMAND, TimeUnit.SECONDS);
        process.descendants().forEach(ProcessHandle::destroy);
        assertThat(ended)
                .as("%s has not ended, and said: %s%s", lines, Files.readString(out), Files.readString(err))
                .isTrue();
        return new Outputs(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    /** Ends the first process of the namespaces, and with it all others. */
    void stop() throws IOException, InterruptedException {
        namespaces.getOutputStream().close();
        assertThat(namespaces.waitFor(SECONDS_FOR_A_COMMAND, TimeUnit.SECONDS)).isTrue();
    }
}
