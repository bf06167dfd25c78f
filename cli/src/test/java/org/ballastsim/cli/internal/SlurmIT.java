package org.ballastsim.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.ballastsim.cli.internal.command.ReplayCommandTest;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Replays, probes and rank files under Slurm's own srun, salloc and sbatch. */
@Timeout(180)
class SlurmIT {
    private static final String REPLAY = "\"$BALLAST\" replay s.yaml --repeats=1 --no-warm-up --format=json";
    private static final String MPICH = "export BALLAST_MPI_LIBRARY=libmpich.so.12\n";

    private static @Nullable SlurmCluster cluster;

    @TempDir
    Path folder;

    @BeforeAll
    static void startCluster(@TempDir Path files) throws Exception {
        Programs.requireMpi("native");
        Programs.require("mpich", "mpirun.mpich");
        cluster = SlurmCluster.start(files);
    }

    @AfterAll
    static void stopCluster() throws Exception {
        if (cluster != null) {
            cluster.stop();
        }
    }

    /** A test that fails must not leave the next ones waiting in the queue. */
    @AfterEach
    void cancelJobs() throws Exception {
        succeed("scancel --partition=all");
    }

    /** The script "where" notes a task's rank, node and cores, and then runs its arguments. */
    @BeforeEach
    void writeFiles() throws IOException {
        Files.writeString(folder.resolve("s.yaml"), ReplayCommandTest.PAIR);
        script("where", """
                cores=$(sed -n 's/Cpus_allowed_list:\\s*//p' /proc/self/status)
                echo "${OMPI_COMM_WORLD_RANK:-$SLURM_PROCID} $(hostname) $cores" >>places
                exec "$@"
                """);
    }

    private void script(String name, String lines) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "#!/bin/bash -e\n" + lines + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    private Outputs run(String lines) throws Exception {
        return Objects.requireNonNull(cluster).run(folder, lines);
    }

    private Outputs succeed(String lines) throws Exception {
        Outputs run = run(lines);
        assertThat(run.status()).as(run.out() + run.err()).isZero();
        return run;
    }

    private Outputs replay(String lines) throws Exception {
        Outputs run = succeed(lines);
        assertThat(run.json().at("/variants/0/received/bytes").asInt()).isEqualTo(2000);
        return run;
    }

    /** The command that types a line into the shell of {@code srun --pty}, and prints the line's output. */
    private String inInteractiveStep(String options, String line) throws IOException {
        Files.writeString(folder.resolve("typed"), line + " >typed.out; exit\n");
        return "script -qec 'srun " + options + " --pty bash --norc' /dev/null <typed >&2\ncat typed.out";
    }

    @Test
    void aPlainSrunStartsOpenMpiWithACoreForEachThread() throws Exception {
        Outputs run = replay(REPLAY + " --set threads=2 --launcher srun --wrap ./where");
        assertThat(run.json().get("mpi").asText()).contains("Open MPI");
        assertThat(folder.resolve("places")).content().contains("0 one 0-1", "1 two 0-1");
    }

    @Test
    void aPlainSrunStartsMpichInsideAnAllocation() throws Exception {
        Outputs run = replay(
                MPICH + "salloc -N2 -n2 --exclusive " + REPLAY + " --set machine.ranks_per_node=2 --launcher srun");
        assertThat(run.json().get("mpi").asText()).contains("MPICH");
        assertThat(run.err()).contains("did not share nodes as the prediction assumes");
    }

    @Test
    void itIsOneRankOfAStepInABatchJob() throws Exception {
        script("job", "srun --mpi=pmix " + REPLAY);
        replay("sbatch --quiet --wait -n2 -o job.out -e job.err job\ncat job.out");
    }

    @Test
    void aShellThatHoldsTheJobsCoresCanStartAStepOnAllOfThem() throws Exception {
        replay(inInteractiveStep("-n2 --cpu-bind=cores", REPLAY + " --launcher srun --wrap ./where"));
        assertThat(folder.resolve("places")).content().contains("0 one 0\n", "1 one 1\n");
    }

    @Test
    void aCommandInThatShellIsNoRankUnlessAnotherSrunStartsIt() throws Exception {
        replay(inInteractiveStep("-n2 --mpi=pmix", REPLAY));
        replay(inInteractiveStep("-n2", "srun --overlap --mpi=pmix timeout 50 " + REPLAY));
    }

    /** The nodes share this machine's cores, so ranks that had one core each would both spin on the first. */
    @Test
    void aProbeOnTwoNodesFindsTheNetwork() throws Exception {
        Outputs run = succeed(MPICH + "\"$BALLAST\" probe --repeats=1 --launcher 'srun -N2 -c2' -o machine.yaml");
        assertThat(run.out()).contains("between nodes").doesNotContain("within a node");
    }

    @Test
    void aProbeIsOneRankOfAStepInsideAnAllocation() throws Exception {
        Outputs run = succeed("salloc -n2 srun --mpi=pmix \"$BALLAST\" probe --repeats=1 -o machine.yaml");
        assertThat(run.out()).containsOnlyOnce("within a node");
    }

    @Test
    void ranksThatCannotFindEachOtherAreToldWhichOptionIsMissing() throws Exception {
        for (String lines : new String[] {
            REPLAY + " --launcher 'srun --mpi=none'",
            MPICH + REPLAY + " --launcher 'srun --mpi=none'",
            "srun -n2 " + REPLAY
        }) {
            Outputs run = run(lines);
            assertThat(run.status()).isNotZero();
            assertThat(run.err()).contains("--mpi=pmix for Open MPI");
        }
    }

    @Test
    void aSignalLeavesNoJobAndNoFiles() throws Exception {
        Outputs run = succeed(REPLAY + """
                 --set steps=40000 --launcher srun 2>progress &
                until grep -qs replaying progress; do kill -0 $!; sleep 0.2; done
                kill $!
                wait $! || true
                timeout 15 sh -c 'while squeue --noheader | grep -q .; do sleep 0.2; done'
                ls
                """);
        assertThat(run.out().lines()).containsOnly("progress", "s.yaml", "where");
    }

    @Test
    void thePrintedCommandsPutEachRankWhereItsRankFileSays() throws Exception {
        succeed("""
                launch() {
                  "$BALLAST" place s.yaml --as rankfile -o 'rank file' "$@" >notes
                  salloc=$(sed -n 's/ *Slurm: *//p' notes)
                  mpirun=$(sed -n 's/ *Open MPI 4: *mpirun\\(.*\\)PROGRAM/\\1/p' notes)
                  eval "$salloc mpirun.openmpi $mpirun ./where true"
                }
                launch --set 'domain.grid=[4]' --set 'partitioner.layout=[4]' --set machine.ranks_per_node=2 \\
                  --set placement=folded
                launch --set threads=2
                """);
        assertThat(Files.readAllLines(folder.resolve("places")))
                .containsExactlyInAnyOrder("0 one 0", "1 two 0", "2 two 1", "3 one 1", "0 one 0-1", "1 two 0-1");
    }
}
