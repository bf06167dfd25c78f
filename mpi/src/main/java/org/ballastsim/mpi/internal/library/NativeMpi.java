package org.ballastsim.mpi.internal.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.ballastsim.mpi.Launch;
import org.ballastsim.mpi.Mpi;
import org.ballastsim.mpi.Transport;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;
import org.ballastsim.simulator.internal.process.Executables;

/** The system's Open MPI, or a library of the MPICH family. */
public final class NativeMpi extends NamedPlugin implements Mpi {
    private static final List<String> BATCH_VARIABLES =
            List.of("SLURM_", "PBS_", "LSB_", "PE_HOSTFILE", "PMI_", "PMIX_");

    public NativeMpi() {
        super("native", "the system's Open MPI or MPICH-family library");
    }

    @Override
    public Optional<String> missing() {
        return mpirun().isPresent()
                ? Optional.empty()
                : Optional.of("mpirun is not on the PATH; load your MPI module, or install one with: apt install"
                        + " openmpi-bin");
    }

    private static Optional<Path> mpirun() {
        return Executables.find("mpirun").or(() -> Executables.find("mpiexec"));
    }

    @Override
    public ProcessBuilder command(Launch launch) {
        var builder = new ProcessBuilder();
        List<String> words =
                new ArrayList<>(launch.launcher().isEmpty() ? local(launch, builder.environment()) : onCluster(launch));
        words.addAll(launch.wrapper());
        words.addAll(launch.java());
        // Launchers do not always pass the environment on to other nodes.
        words.addAll(NativeLibraries.properties(launch.launcher().stream()
                .findFirst()
                .flatMap(Executables::find)
                .filter(program -> program.getFileName().toString().startsWith("mpi"))
                .or(NativeMpi::mpirun)));
        words.addAll(List.of("-cp", launch.classPath()));
        words.addAll(launch.program());
        builder.environment().putIfAbsent(NativeLibraries.UCX_SIGNALS, "");
        return builder.command(words);
    }

    private static List<String> onCluster(Launch launch) {
        boolean counted =
                launch.launcher().stream().anyMatch(word -> word.matches("-n\\d*|--?np|--ntasks(=.*)?|.*\\{ranks}.*"));
        return Stream.concat(
                        launch.launcher().stream().map(word -> word.replace("{ranks}", "" + launch.ranks())),
                        counted ? Stream.empty() : Stream.of("-n", "" + launch.ranks()))
                .toList();
    }

    /**
     * Shared memory only, and a core for each rank if there are enough: unbound ranks show latencies of milliseconds.
     */
    private static List<String> local(Launch launch, Map<String, String> environment) {
        String mpirun = mpirun().orElseThrow().toString();
        boolean bound = launch.ranks() <= Runtime.getRuntime().availableProcessors();
        // Inside a batch job, the launcher would spread the ranks over its nodes.
        environment.keySet().removeIf(name -> BATCH_VARIABLES.stream().anyMatch(name::startsWith));
        List<String> words = new ArrayList<>(Loopback.confine(launch));
        boolean isRoot = System.getProperty("user.name").equals("root") || !words.isEmpty();
        words.addAll(List.of(mpirun, "-n", "" + launch.ranks()));
        String version = Executables.ask(mpirun, "--version").orElse("");
        if (version.contains("Open MPI") || version.contains("OpenRTE")) {
            words.addAll(isRoot ? List.of("--allow-run-as-root") : List.of());
            words.addAll(List.of("--oversubscribe", "--bind-to", bound ? "core:overload-allowed" : "none"));
            BiConsumer<String, String> byDefault = (key, value) -> environment.putIfAbsent("OMPI_MCA_" + key, value);
            byDefault.accept("pml", "ob1");
            byDefault.accept("btl", "self,vader");
            byDefault.accept("oob_tcp_if_include", "lo");
            byDefault.accept("mpi_yield_when_idle", bound ? "0" : "1");
            byDefault.accept("orte_tmpdir_base", launch.folder().toString());
            byDefault.accept("btl_vader_backing_directory", launch.folder().toString());
            byDefault.accept("odls_base_sigkill_timeout", "0");
        } else if (version.contains("HYDRA")) {
            words.addAll(List.of("-launcher", "fork", "-iface", "lo", "-bind-to", bound ? "core" : "none"));
            environment.putIfAbsent("UCX_TLS", "self,sm");
        }
        return words;
    }

    @Override
    public Transport join(List<String> args) {
        return new NativeTransport(NativeLibraries.load(mpirun()));
    }
}
