package org.ballastsim.cli.internal.recorded;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.ballastsim.cli.internal.ManualTest;
import org.ballastsim.cli.internal.Outputs;
import org.ballastsim.cli.internal.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Records real programs, under both MPIs. */
class RecordIT {
    private static final Path CALLS = Path.of("src/test/resources/org/ballastsim/cli/internal/recorded/calls.c");

    @TempDir
    Path folder;

    private Path compile(String compiler, Path source, String... more) throws Exception {
        Path program = folder.resolve("program");
        Programs.require("gfortran", "gfortran");
        Otf2Test.run(Stream.concat(
                        Stream.of(
                                Programs.require("libopenmpi-dev and libmpich-dev", compiler),
                                "-g",
                                source,
                                "-o",
                                program),
                        Stream.of(more))
                .toArray());
        return program;
    }

    /** What the job and Ballast print, followed by the exit status. */
    private String record(String mpi, List<String> options, Object... command) throws Exception {
        List<Object> launcher = mpi.equals("mpich")
                ? List.of("mpirun.mpich")
                : List.of(
                        "mpirun.openmpi",
                        "--allow-run-as-root",
                        "--oversubscribe",
                        "--mca",
                        "btl",
                        "self,vader",
                        "--mca",
                        "oob_tcp_if_include",
                        "lo");
        return Otf2Test.run(Stream.of(
                        List.of(
                                "sh",
                                "-c",
                                "\"$@\"; echo status $?",
                                "sh",
                                "java",
                                "-jar",
                                "target/ballast.jar",
                                "record",
                                "-o",
                                folder.resolve("run.rec")),
                        options,
                        List.of("--"),
                        launcher,
                        List.of("-np", 3),
                        List.of(command))
                .flatMap(List::stream)
                .toArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"openmpi", "mpich"})
    void everyKindOfCallIsMatchedWithItsCulprit(String mpi) throws Exception {
        assertThat(record(mpi, List.of(), compile("mpicc." + mpi, CALLS, "-Wall", "-Wextra", "-Werror")))
                .contains("rank 2 is done", "not modelled", "MPI_Comm_split (3)", "status 0");
        JsonNode run = Outputs.of(
                        "explain", folder.resolve("run.rec"), "--format=json", "--html", folder.resolve("page.html"))
                .json()
                .at("/variants/0");
        assertThat(run.get("messages") + " " + run.get("bytes")).isEqualTo("11 " + 8 * (2 * 3 * 4 + 3 + 2 + 3));
        List<String> waited = new ArrayList<>();
        run.get("phases").forEach(phase -> {
            if (phase.get("wait_s").asDouble() > 0) {
                waited.add(phase.get("type").asText());
            }
        });
        assertThat(waited).contains("waitall", "test", "mrecv", "ssend", "bcast", "wait");
        assertThat(run.at("/causes/0/rank").asInt()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "openmpi, -DMPIF_H",
        "openmpi, -DUSE_MPI",
        "openmpi, -DF08",
        "mpich, -DMPIF_H",
        "mpich, -DUSE_MPI",
        "mpich, -DF08"
    })
    void eachFortranBindingIsRecordedAndNamed(String mpi, String binding) throws Exception {
        record(
                mpi,
                List.of(),
                compile("mpif90." + mpi, Path.of("../examples/record/tracers.F90"), binding, "-O2"),
                20,
                100,
                200);
        Outputs.of("init", folder.resolve("run.rec"), "-o", folder.resolve("s.yaml"));
        assertThat(folder.resolve("s.yaml"))
                .content()
                .contains(
                        "steps: 20",
                        "exchange_rows from main:34",
                        "exchange_rows from main:36",
                        "[0, 2, 2880]",
                        "allreduce in main, bytes: 8, every: ");
    }

    @Test
    void aKilledJobReadsAsFarAsItGoesAndDamageIsNamed() throws Exception {
        assertThat(record("openmpi", List.of(), compile("mpicc.openmpi", CALLS), "die"))
                .contains("as when a job is killed")
                .doesNotContain("status 0");
        Path file = folder.resolve("run.rec");
        assertThat(Outputs.of("profile", file).out()).contains("MPI_Barrier");
        byte[] whole = Files.readAllBytes(file);
        for (int at = 0; at < whole.length; at += 37) {
            Files.write(file, Arrays.copyOf(whole, at));
            assertThat(Outputs.of("explain", file).err()).contains("cut short");
            byte[] damaged = whole.clone();
            damaged[at] ^= 0x55;
            Files.write(file, damaged);
            assertThat(Outputs.of("explain", file).err()).containsAnyOf("damaged", "cut short", "version");
        }
    }

    @ParameterizedTest
    @CsvSource({"openmpi, mpich", "mpich, openmpi"})
    void aRecorderForAnotherMpiLetsTheProgramRun(String mpi, String other) throws Exception {
        assertThat(record(mpi, List.of("--mpicc=mpicc." + other), compile("mpicc." + mpi, CALLS)))
                .contains("rank 2 is done", "another MPI", "nothing was recorded");
        assertThat(folder.resolve("run.rec")).doesNotExist();
    }

    @Test
    void aBatchScriptNeedsNoJavaAndAFolderThatCannotBeWrittenStopsNothing() throws Exception {
        Path program = compile("mpicc.mpich", CALLS);
        assertThat(Outputs.of("record", "--library", folder, "--mpicc=mpicc.mpich")
                        .out())
                .contains("LD_PRELOAD=");
        String preload = "LD_PRELOAD=" + folder.resolve("libballast-recorder.so");
        assertThat(Otf2Test.run(
                        "mpirun.mpich", "-np", 3, "env", "BALLAST_RECORDING=" + program + "/no", preload, program))
                .contains("goes on unrecorded", "rank 2 is done");
        Otf2Test.run("mpirun.mpich", "-np", 3, "env", "BALLAST_RECORDING=" + folder.resolve("ranks"), preload, program);
        assertThat(Outputs.of("explain", folder.resolve("ranks"), "--show=tree").out())
                .contains("late_receiver");
    }

    @Test
    void theGuideLeadsFromAProgramToAPartition() throws Exception {
        Programs.require("libmpich-dev", "mpicc.mpich");
        Files.createSymbolicLink(
                folder.resolve("examples"), Path.of("../examples").toRealPath());
        Files.createSymbolicLink(
                folder.resolve("ballast"), Path.of("src/dist/ballast").toRealPath());
        String guide = ManualTest.blocks("sh").stream()
                .filter(block -> block.contains("./ballast record"))
                .findFirst()
                .orElseThrow();
        assertThat(Otf2Test.run(
                        "env",
                        "-C",
                        folder,
                        "BALLAST_JAR=" + Path.of("target/ballast.jar").toRealPath(),
                        "bash",
                        "-ec",
                        guide.replaceAll("mpicc|mpirun", "$0.mpich")))
                .contains("Wrote run.rec", "Uneven work", "as fast", "partition.txt");
        assertThat(folder.resolve("floes.yaml")).content().contains("steps: 40", "halo: ", " * ice");
        assertThat(folder.resolve("run.html")).isNotEmptyFile();
    }

    @Test
    void withoutACompilerItSaysWhatToInstall() {
        assertThat(Outputs.of("record", "--mpicc=no-such-mpicc", "-o", folder.resolve("run.rec"), "--", "true")
                        .err())
                .contains("apt install");
        assertThat(folder).isEmptyDirectory();
    }
}
