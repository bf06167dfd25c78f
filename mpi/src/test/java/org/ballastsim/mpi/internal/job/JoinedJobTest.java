package org.ballastsim.mpi.internal.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import org.ballastsim.simulator.internal.Wording;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JoinedJobTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SLURM_JOB_ID=3 SLURM_NTASKS=4                                          | false
            SLURM_STEP_NUM_TASKS=1 PMIX_RANK=0                                     | false
            SLURM_STEP_NUM_TASKS=4                                                 | true
            SLURM_STEP_NUM_TASKS=4 SLURM_PTY_PORT=9 PMI_SIZE=4                     | false
            SLURM_STEP_NUM_TASKS=4 SLURM_PTY_PORT=9 SLURM_TASK_PID=self            | true
            SLURM_STEP_NUM_TASKS=4 SLURM_PTY_PORT=9 OMPI_COMM_WORLD_RANK=0         | true
            SLURM_STEP_NUM_TASKS=4 SLURM_PTY_PORT=9 PMI_SIZE=2 MPI_LOCALNRANKS=2   | true
            """)
    void onlyWhatALauncherStartedIsARank(String variables, boolean isRank) {
        Map<String, String> environment =
                Wording.words(variables.replace(
                                "self", "" + ProcessHandle.current().pid()))
                        .stream()
                        .map(variable -> variable.split("=", 2))
                        .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        assertThat(JoinedJob.isRank(environment)).isEqualTo(isRank);
    }
}
