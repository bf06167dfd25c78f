package org.ballastsim.mpi.internal.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.ballastsim.mpi.Launch;
import org.ballastsim.simulator.internal.Wording;

/**
 * Starts the ranks on this machine. They use shared memory only, and have cores of their own if there are enough:
 * unbound ranks show latencies of milliseconds.
 */
final class LocalLauncher {
    /** The beginnings of the variables from which a launcher learns of other nodes, and of how to reach them. */
    private static final List<String> BATCH_VARIABLES =
            Wording.words("SLURM_ PBS_ LSB_ LOADL_ COBALT_ PE_HOSTFILE PMI_ PMIX_ HYDRA_ I_MPI_HYDRA_ I_MPI_PMI");

    private final Launch launch;
    private final Map<String, String> environment;

    /** How many cores each rank is bound to; 0 if the ranks have to share. */
    private final int coresPerRank;

    /** It changes the {@code environment}. {@code processors} counts hardware threads, and {@code cores} does not. */
    LocalLauncher(Launch launch, Map<String, String> environment, int processors, int cores) {
        this.launch = launch;
        this.environment = environment;
        if ((long) launch.ranks() * launch.threads() <= cores) {
            coresPerRank = launch.threads();
        } else {
            coresPerRank = launch.ranks() <= processors ? 1 : 0;
        }
    }

    /** The words before each rank's command. {@code isRoot} tells whether the launcher will take its user for root. */
    List<String> words(Path mpirun, boolean isRoot) {
        if (launch.threads() > Math.max(1, coresPerRank)) {
            launch.warn("this machine has too few cores for " + Wording.count(launch.ranks(), "rank") + " of "
                    + launch.threads() + " threads; each rank enacts its slowest thread on one core");
        }
        environment.keySet().removeIf(name -> BATCH_VARIABLES.stream().anyMatch(name::startsWith));
        List<String> words = new ArrayList<>(List.of(mpirun.toString(), "-n", "" + launch.ranks()));
        words.addAll(
                switch (Mpirun.of(mpirun)) {
                    case OPEN_MPI -> openMpi(isRoot);
                    case HYDRA -> hydra();
                    case INTEL -> intel();
                    case UNKNOWN -> List.of();
                });
        return words;
    }

    private List<String> openMpi(boolean isRoot) {
        BiConsumer<String, String> byDefault = (key, value) -> environment.putIfAbsent("OMPI_MCA_" + key, value);
        byDefault.accept("pml", "ob1");
        byDefault.accept("btl", "self,vader");
        byDefault.accept("oob_tcp_if_include", "lo");
        byDefault.accept("mpi_yield_when_idle", coresPerRank > 0 ? "0" : "1");
        byDefault.accept("orte_tmpdir_base", launch.folder().toString());
        byDefault.accept("btl_vader_backing_directory", launch.folder().toString());
        byDefault.accept("odls_base_sigkill_timeout", "0");
        // Open MPI 5 has another runtime, which has its own name for the folder.
        environment.putIfAbsent("PRTE_MCA_prte_tmpdir_base", launch.folder().toString());
        List<String> words = new ArrayList<>(isRoot ? List.of("--allow-run-as-root") : List.of());
        words.addAll(List.of("--oversubscribe", "--bind-to", coresPerRank > 0 ? "core:overload-allowed" : "none"));
        words.addAll(coresPerRank > 1 ? List.of("--map-by", "slot:PE=" + coresPerRank) : List.of());
        return words;
    }

    private List<String> hydra() {
        environment.putIfAbsent("UCX_TLS", "self,sm");
        String cores = coresPerRank > 1 ? "core:" + coresPerRank : "core";
        return List.of("-launcher", "fork", "-iface", "lo", "-bind-to", coresPerRank > 0 ? cores : "none");
    }

    private List<String> intel() {
        environment.putIfAbsent("I_MPI_FABRICS", "shm");
        if (coresPerRank == 0) {
            environment.putIfAbsent("I_MPI_PIN", "off");
        } else {
            // A domain of a number of processors could give two ranks the hardware threads of one core. By default,
            // each rank has an equal share of all cores, which is enough for its threads.
            environment.putIfAbsent("I_MPI_PIN_DOMAIN", coresPerRank > 1 ? "auto" : "core");
        }
        return List.of("-launcher", "fork");
    }
}
