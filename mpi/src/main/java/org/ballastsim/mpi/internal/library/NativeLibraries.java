package org.ballastsim.mpi.internal.library;

import com.sun.jna.Library;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ballastsim.simulator.internal.RunFailure;

/** Finds the MPI library that goes with the launcher. */
final class NativeLibraries {
    /** Unless it is empty, UCX takes the faults by which Java finds null pointers for a crash. */
    static final String UCX_SIGNALS = "UCX_ERROR_SIGNALS";

    private static final String VARIABLE = "BALLAST_MPI_LIBRARY";
    private static final String LIBRARY = "ballast.mpi.library";
    private static final String LAUNCHER = "ballast.mpi.launcher";
    private static final List<String> OPEN_MPI = List.of("libmpi.so.40", "libmpi.40.dylib");
    private static final List<String> MPICH =
            List.of("libmpich.so.12", "libmpi.so.12", "libmpi_cray.so.12", "libmpi.12.dylib");

    private NativeLibraries() {}

    /** Java's options that tell a rank where to look. */
    static List<String> properties(Optional<Path> launcher) {
        return Stream.concat(
                        Stream.ofNullable(System.getenv(VARIABLE)).map(library -> "-D" + LIBRARY + "=" + library),
                        launcher.stream().map(path -> "-D" + LAUNCHER + "=" + path))
                .toList();
    }

    static NativeLibrary load() {
        NativeLibrary.getProcess().getFunction("setenv").invokeInt(new Object[] {UCX_SIGNALS, "", 0});
        String named = System.getProperty(LIBRARY, System.getenv().getOrDefault(VARIABLE, ""));
        Optional<Path> mpirun =
                Optional.ofNullable(System.getProperty(LAUNCHER)).map(Path::of).or(() -> Mpirun.find(System.getenv()));
        List<String> candidates = named.isEmpty() ? candidates(mpirun, System.getenv()) : List.of(named);
        // RTLD_LAZY and RTLD_GLOBAL: the library's own plug-ins and preloaded profilers look for its symbols.
        Map<String, Object> global = Map.of(Library.OPTION_OPEN_FLAGS, Platform.isMac() ? 0x9 : 0x101);
        String problem = "";
        for (String candidate : candidates) {
            try {
                NativeLibrary library = NativeLibrary.getInstance(candidate, global);
                library.getFunction("MPI_Init");
                return library;
            } catch (UnsatisfiedLinkError absent) {
                problem = String.valueOf(absent.getMessage()).lines().limit(2).collect(Collectors.joining(" "));
            }
        }
        if (!named.isEmpty()) {
            throw new RunFailure(VARIABLE + " names no MPI library: " + problem);
        } else if (Path.of(candidates.get(0)).isAbsolute()) {
            throw new RunFailure("cannot load " + candidates.get(0) + "; load its module, or set " + VARIABLE
                    + " to another library: " + problem);
        }
        throw new RunFailure("no MPI library was found (tried " + String.join(", ", candidates) + "); set " + VARIABLE
                + " to its path, or install one with: apt install openmpi-bin");
    }

    /**
     * The libraries to try, in order. These are the files beside mpirun, or else those on the LD_LIBRARY_PATH. Only if
     * there are none is the system asked, so that its MPI never stands in for that of a module.
     */
    static List<String> candidates(Optional<Path> mpirun, Map<String, String> environment) {
        Optional<Path> real = mpirun.flatMap(NativeLibraries::realPath);
        List<String> names = names(real, environment);
        Stream<Path> beside = real.stream()
                .map(program -> program.resolveSibling("..").normalize())
                // What lies in /usr is the system's own, which a module's LD_LIBRARY_PATH overrides.
                .filter(prefix -> !prefix.equals(Path.of("/usr")))
                .flatMap(prefix -> Stream.of("lib", "lib64", "lib/release").map(prefix::resolve));
        Stream<Path> onPath = Arrays.stream(
                        environment.getOrDefault("LD_LIBRARY_PATH", "").split(File.pathSeparator))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> Path.of(folder).toAbsolutePath());
        return Stream.of(beside, onPath)
                .map(folders -> folders.flatMap(folder -> names.stream().map(folder::resolve))
                        .filter(Files::exists)
                        .map(Path::toString)
                        .toList())
                .filter(files -> !files.isEmpty())
                .findFirst()
                .orElse(names);
    }

    /** Whether ranks would load Open MPI, if their launcher said nothing of itself. */
    static boolean prefersOpenMpi(Map<String, String> environment) {
        String named = environment.getOrDefault(VARIABLE, "");
        String first = named.isEmpty()
                ? candidates(Mpirun.find(environment), environment).get(0)
                : named;
        return realPath(Path.of(first)).map(Path::toString).orElse(first).matches(".*libmpi\\.(so\\.)?40.*");
    }

    /** Open MPI's launcher and Hydra start only their own family. Others, such as srun, give no more than a hint. */
    private static List<String> names(Optional<Path> mpirun, Map<String, String> environment) {
        if (environment.containsKey("OMPI_COMM_WORLD_RANK")) {
            return OPEN_MPI;
        } else if (environment.containsKey("MPI_LOCALNRANKS")) {
            return MPICH;
        }
        boolean mpichFirst = environment.containsKey("PMI_RANK")
                || (!environment.containsKey("PMIX_RANK")
                        && mpirun.filter(program -> program.endsWith("mpiexec.hydra"))
                                .isPresent());
        return (mpichFirst ? Stream.of(MPICH, OPEN_MPI) : Stream.of(OPEN_MPI, MPICH))
                .flatMap(List::stream)
                .toList();
    }

    private static Optional<Path> realPath(Path file) {
        try {
            return Optional.of(file.toRealPath());
        } catch (IOException elsewhere) {
            return Optional.empty();
        }
    }
}
