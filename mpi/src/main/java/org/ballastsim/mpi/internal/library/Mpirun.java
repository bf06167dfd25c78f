package org.ballastsim.mpi.internal.library;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ballastsim.simulator.internal.process.Executables;

/** The makers of {@code mpirun}, each of which has options of its own. */
public enum Mpirun {
    OPEN_MPI,
    /** The launcher of MPICH and MVAPICH. */
    HYDRA,
    INTEL,
    UNKNOWN;

    /** The first {@code mpirun} or {@code mpiexec} on the PATH. Some modules bring only the latter. */
    static Optional<Path> find(Map<String, String> environment) {
        return Arrays.stream(environment.getOrDefault("PATH", "").split(File.pathSeparator))
                .flatMap(folder -> Stream.of("mpirun", "mpiexec")
                        .map(name -> Path.of(folder, name).toAbsolutePath()))
                .flatMap(program -> Executables.find(program.toString()).stream())
                .findFirst();
    }

    /** Asks the program for its version. */
    public static Mpirun of(Path program) {
        String version = Executables.ask(program.toString(), "--version").orElse("");
        if (version.contains("Open MPI") || version.contains("OpenRTE")) {
            return OPEN_MPI;
        } else if (version.contains("Intel(R) MPI")) {
            return INTEL;
        }
        return version.contains("HYDRA") ? HYDRA : UNKNOWN;
    }
}
