package org.ballastsim.mpi.internal.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ballastsim.mpi.Launch;
import org.ballastsim.mpi.Mpi;
import org.ballastsim.mpi.Transport;
import org.ballastsim.mpi.internal.rank.Processors;
import org.ballastsim.simulator.internal.plugin.NamedPlugin;

/** The system's Open MPI, or a library of the MPICH family. */
public final class NativeMpi extends NamedPlugin implements Mpi {
    public NativeMpi() {
        super("native", "the system's Open MPI or MPICH-family library");
    }

    @Override
    public Optional<String> missing() {
        return Mpirun.find(System.getenv()).isPresent()
                ? Optional.empty()
                : Optional.of("mpirun is not on the PATH; load your MPI module, or install one with: apt install"
                        + " openmpi-bin");
    }

    @Override
    public ProcessBuilder command(Launch launch) {
        var builder = new ProcessBuilder();
        Map<String, String> environment = builder.environment();
        List<String> words = new ArrayList<>();
        Optional<Path> mpirun;
        if (launch.launcher().isEmpty()) {
            mpirun = Mpirun.find(environment);
            words.addAll(Loopback.confine(launch));
            boolean isRoot = System.getProperty("user.name").equals("root") || !words.isEmpty();
            int processors = Runtime.getRuntime().availableProcessors();
            words.addAll(new LocalLauncher(launch, environment, processors, processors / Processors.perCore())
                    .words(mpirun.orElseThrow(), isRoot));
        } else {
            var launcher = new ClusterLauncher(launch, environment);
            mpirun = launcher.mpirun();
            words.addAll(launcher.words());
        }
        words.addAll(launch.wrapper());
        words.addAll(launch.java());
        // Launchers do not always pass the environment on to other nodes.
        words.addAll(NativeLibraries.properties(mpirun));
        words.addAll(List.of("-cp", launch.classPath()));
        words.addAll(launch.program());
        environment.putIfAbsent(NativeLibraries.UCX_SIGNALS, "");
        return builder.command(words);
    }

    @Override
    public Transport join(List<String> args) {
        return new NativeTransport(NativeLibraries.load());
    }
}
