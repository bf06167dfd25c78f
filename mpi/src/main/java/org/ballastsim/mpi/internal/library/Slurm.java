package org.ballastsim.mpi.internal.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ballastsim.simulator.internal.process.Executables;

/** What Slurm's variables say of this process, and what a new job step needs. */
public final class Slurm {
    /** What to do if the tasks of a step do not find each other. */
    public static final String PLUGIN_ADVICE =
            "give srun --mpi=pmix for Open MPI, or --mpi=pmi2 for MPICH or Intel MPI";

    /** A step sets these for its own tasks, but a launcher that such a task starts takes them for its options. */
    private static final Pattern OF_ONE_STEP =
            Pattern.compile("SLURM_(CPU_BIND.*|MEM_BIND.*|(CPUS|TRES)_PER_TASK|PTY_.*)"
                    + "|PMI_(FD|JOBID|RANK|SIZE)|PMIX_(RANK|NAMESPACE|SERVER_URI.*)");

    private static final Pattern NO_DEFAULT_PLUGIN = Pattern.compile("(?m)^MpiDefault\\s*=\\s*(none|\\(null\\))\\s*$");

    private Slurm() {}

    /**
     * Whether this process was started from the shell of {@code srun --pty}. It then has the variables of a rank,
     * though no other rank runs it.
     */
    public static boolean isUnderInteractiveShell(Map<String, String> environment) {
        String task = environment.getOrDefault("SLURM_TASK_PID", "");
        // A task with a script or a command among its arguments is no such shell, since every rank runs those.
        return environment.containsKey("SLURM_PTY_PORT")
                && Optional.of(task)
                        .filter(pid -> pid.matches("\\d{1,18}"))
                        .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                        .flatMap(process -> process.info().arguments())
                        .map(List::of)
                        .map(words ->
                                words.contains("--rcfile") || words.stream().allMatch(word -> word.startsWith("-")))
                        .orElse(true);
    }

    /** Whether this is the first of several tasks to which srun has given no means of starting MPI. */
    public static boolean isFirstTaskWithoutPlugin(Map<String, String> environment) {
        return environment.getOrDefault("SLURM_PROCID", "").equals("0")
                && Stream.of("PMI_RANK", "PMIX_RANK", "PALS_RANKID", "OMPI_COMM_WORLD_RANK", "I_MPI_PMI_LIBRARY")
                        .noneMatch(environment::containsKey);
    }

    /**
     * Prepares the environment of a launcher that is started inside a job step, such as the shell of {@code srun
     * --pty}. That step holds the job's cores, so since Slurm 20.11 another waits for ever unless it may overlap. The
     * variable also reaches the srun that an mpirun calls, and older versions pass over it.
     */
    static void leaveStep(Map<String, String> environment) {
        if (Stream.of("SLURM_STEP_ID", "SLURM_STEPID", "SLURM_PTY_PORT").anyMatch(environment::containsKey)) {
            environment.keySet().removeIf(OF_ONE_STEP.asMatchPredicate());
            environment.putIfAbsent("SLURM_OVERLAP", "1");
        }
    }

    /** The value of {@code --mpi} that suits the library, if neither the user nor the cluster has chosen one. */
    static Optional<String> missingPlugin(Path srun, Map<String, String> environment) {
        if (environment.containsKey("SLURM_MPI_TYPE")
                || environment.containsKey("I_MPI_PMI_LIBRARY")
                || Executables.ask(srun.resolveSibling("scontrol").toString(), "show", "config")
                        .filter(NO_DEFAULT_PLUGIN.asPredicate())
                        .isEmpty()) {
            return Optional.empty();
        }
        String offered = Executables.ask(srun.toString(), "--mpi=list").orElse("");
        return Optional.of(NativeLibraries.prefersOpenMpi(environment) ? "pmix" : "pmi2")
                .filter(offered::contains);
    }
}
