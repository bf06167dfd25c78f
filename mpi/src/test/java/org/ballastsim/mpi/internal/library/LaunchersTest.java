package org.ballastsim.mpi.internal.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ballastsim.mpi.Launch;
import org.ballastsim.simulator.internal.Wording;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The launch lines for four ranks. The launchers are scripts that only answer questions, and @ is their folder. */
class LaunchersTest {
    private record Request(int threads, List<String> launcher, Path folder, List<String> warnings) implements Launch {
        @Override
        public int ranks() {
            return 4;
        }

        @Override
        public List<String> java() {
            return List.of();
        }

        @Override
        public List<String> wrapper() {
            return List.of();
        }

        @Override
        public String classPath() {
            return "";
        }

        @Override
        public List<String> program() {
            return List.of();
        }

        @Override
        public void warn(String warning) {
            warnings.add(warning);
        }
    }

    private final Map<String, String> environment = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @BeforeEach
    void writeLaunchers() throws IOException {
        script("mpirun.open", "mpirun (Open MPI) 5.0.3");
        script("mpiexec.hydra", "HYDRA build details:");
        script("mpirun.intel", "Intel(R) MPI Library for Linux* OS, Version 2021.17");
        script("srun", "none pmi2 pmix");
        script("scontrol", "MpiDefault = cray_shasta");
        environment.put("PATH", folder.toString());
    }

    private void script(String name, String answer) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "#!/bin/sh\necho '" + answer + "'\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    private String onCluster(String launcher, int threads) {
        List<String> words = Wording.words(launcher).stream()
                .map(word -> word.replace("@", folder + "/"))
                .toList();
        return line(new ClusterLauncher(new Request(threads, words, folder, warnings), environment).words());
    }

    private String local(String mpirun, int threads, int cores) {
        return line(new LocalLauncher(new Request(threads, List.of(), folder, warnings), environment, cores, cores)
                .words(folder.resolve(mpirun), false));
    }

    private String line(List<String> words) {
        return String.join(" ", words).replace(folder + "/", "@");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @srun -p debug            | 1 | @srun -n 4 -p debug
            @srun --ntasks=4          | 1 | @srun --ntasks=4
            @srun --ntasks-per-node=2 | 1 | @srun -n 4 --ntasks-per-node=2
            nice -n 5 @srun           | 1 | nice -n 5 @srun -n 4
            @srun shifter             | 1 | @srun -n 4 shifter
            @mpirun.open -c 4         | 1 | @mpirun.open -c 4
            aprun                     | 1 | aprun -n 4
            @srun -d 77               | 3 | @srun -n 4 --cpus-per-task=3 -d 77
            @srun -c8                 | 3 | @srun -n 4 -c8
            @mpirun.open              | 3 | @mpirun.open -n 4 --map-by slot:PE=3
            @mpirun.open --map-by node:PE=3 | 3 | @mpirun.open -n 4 --map-by node:PE=3
            @mpiexec.hydra -ppn 2     | 3 | @mpiexec.hydra -n 4 -bind-to core:3 -ppn 2
            jsrun -p{ranks} -c{threads} | 3 | jsrun -p4 -c3
            """)
    void theUsersLauncherGetsTheRanksAndTheirCores(String launcher, int threads, String expected) {
        assertThat(onCluster(launcher, threads)).isEqualTo(expected);
        assertThat(warnings).isEmpty();
    }

    @Test
    void intelTakesTheCoresFromAVariable() {
        assertThat(onCluster("@mpirun.intel", 3)).isEqualTo("@mpirun.intel -n 4");
        assertThat(environment).containsEntry("I_MPI_PIN_DOMAIN", "3:compact");
    }

    @ParameterizedTest
    @CsvSource({"@srun -c 2", "@mpirun.open --map-by node", "@mpiexec.hydra -bind-to core", "aprun"})
    void tooFewCoresThatCannotBeAddedToAreWarnedOf(String launcher) {
        assertThat(onCluster(launcher, 3).replace(" -n 4", "")).isEqualTo(launcher);
        assertThat(warnings).singleElement().asString().contains("3 threads", "{threads}");
    }

    @ParameterizedTest
    @CsvSource({"@srun", "@mpirun.open", "site-wrapper"})
    void aLauncherInsideAStepOverlapsItAndDoesNotInheritItsCores(String launcher) {
        environment.putAll(Map.of(
                "SLURM_JOB_ID", "31",
                "SLURM_STEP_ID", "2",
                "SLURM_CPU_BIND", "quiet,mask_cpu:0x1",
                "SLURM_CPUS_PER_TASK", "8",
                "PMI_RANK", "0"));
        onCluster(launcher, 1);
        assertThat(environment)
                .containsEntry("SLURM_OVERLAP", "1")
                .containsKey("SLURM_JOB_ID")
                .doesNotContainKeys("SLURM_CPU_BIND", "SLURM_CPUS_PER_TASK", "PMI_RANK");
    }

    @Test
    void aBatchScriptsStepKeepsItsCoresToItself() {
        environment.putAll(Map.of("SLURM_JOB_ID", "31", "SLURM_CPU_BIND", "cores"));
        onCluster("@srun", 1);
        assertThat(environment).containsKey("SLURM_CPU_BIND").doesNotContainKey("SLURM_OVERLAP");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            none   | libmpi.so.40   | @srun            | @srun -n 4 --mpi=pmix
            (null) | libmpich.so.12 | @srun            | @srun -n 4 --mpi=pmi2
            none   | libmpi.so.40   | @srun --mpi=pmi2 | @srun -n 4 --mpi=pmi2
            pmi2   | libmpi.so.40   | @srun            | @srun -n 4
            """)
    void srunGetsAPluginOnlyIfNobodyHasChosenOne(String byDefault, String library, String launcher, String expected)
            throws IOException {
        script("scontrol", "MpiDefault              = " + byDefault);
        environment.put("BALLAST_MPI_LIBRARY", library);
        assertThat(onCluster(launcher, 1)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mpirun.open   | 2 | 8 | --bind-to core:overload-allowed --map-by slot:PE=2 | 0
            mpirun.open   | 2 | 7 | --bind-to core:overload-allowed                    | 1
            mpirun.open   | 1 | 3 | --bind-to none                                     | 0
            mpiexec.hydra | 2 | 8 | -bind-to core:2                                    | 0
            mpiexec.hydra | 1 | 8 | -bind-to core                                      | 0
            """)
    void localRanksAreBoundToTheCoresThatThereAre(String mpirun, int threads, int cores, String end, int warned) {
        assertThat(local(mpirun, threads, cores)).endsWith(end);
        assertThat(warnings).hasSize(warned);
    }

    @Test
    void aLocalJobForgetsTheBatchJobsNodes() {
        environment.putAll(Map.of("I_MPI_HYDRA_BOOTSTRAP", "slurm", "HYDRA_HOST_FILE", "hosts", "SLURM_JOBID", "31"));
        assertThat(local("mpirun.intel", 1, 4)).isEqualTo("@mpirun.intel -n 4 -launcher fork");
        assertThat(environment).containsOnlyKeys("PATH", "I_MPI_FABRICS", "I_MPI_PIN_DOMAIN");
    }
}
