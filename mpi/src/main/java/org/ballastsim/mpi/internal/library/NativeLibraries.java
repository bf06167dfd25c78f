package org.ballastsim.mpi.internal.library;

import com.sun.jna.Library;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

    static NativeLibrary load(Optional<Path> mpirun) {
        NativeLibrary.getProcess().getFunction("setenv").invokeInt(new Object[] {UCX_SIGNALS, "", 0});
        String named = System.getProperty(LIBRARY, System.getenv().getOrDefault(VARIABLE, ""));
        List<String> candidates = named.isEmpty()
                ? candidates(Optional.ofNullable(System.getProperty(LAUNCHER))
                        .map(Path::of)
                        .or(() -> mpirun))
                : List.of(named);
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
        throw new RunFailure(
                named.isEmpty()
                        ? "no MPI library was found (tried " + String.join(", ", candidates) + "); set " + VARIABLE
                                + " to its path, or install one with: apt install openmpi-bin"
                        : VARIABLE + " names no MPI library: " + problem);
    }

    /** The launcher's own family first, and each name beside the launcher before it is left to the system. */
    private static List<String> candidates(Optional<Path> launcher) {
        boolean underMpich = System.getenv("OMPI_COMM_WORLD_RANK") == null && System.getenv("PMI_RANK") != null;
        List<Path> folders = launcher.stream()
                .flatMap(NativeLibraries::prefix)
                .flatMap(prefix -> Stream.of("lib", "lib64", "lib/release").map(prefix::resolve))
                .toList();
        return (underMpich ? Stream.of(MPICH, OPEN_MPI) : Stream.of(OPEN_MPI, MPICH))
                .flatMap(names -> Stream.concat(
                        names.stream()
                                .flatMap(name -> folders.stream().map(folder -> folder.resolve(name)))
                                .filter(Files::exists)
                                .map(Path::toString),
                        names.stream()))
                .toList();
    }

    private static Stream<Path> prefix(Path launcher) {
        try {
            return Stream.of(launcher.toRealPath().resolveSibling("..").normalize());
        } catch (IOException elsewhere) {
            return Stream.empty();
        }
    }
}
