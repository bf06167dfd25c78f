package org.ballastsim.mpi.internal.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.ballastsim.mpi.internal.library.Mpirun;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.process.Executables;
import org.ballastsim.simulator.internal.process.ProcessTree;

/** Builds the recorder's library from the source in the jar, and preloads it into a job. */
public final class Recorder {
    /** The variable that names the folder in which each rank writes its file. */
    public static final String FOLDER = "BALLAST_RECORDING";

    public static final String LIBRARY = "libballast-recorder.so";

    private static final String PRELOAD = "LD_PRELOAD";
    private static final List<String> SOURCES = List.of("recorder.c", "output.c", "sites.c", "recorder.h", "calls.h");
    private static final String REMEDY =
            "install a C compiler and MPI's headers, as with apt install gcc libopenmpi-dev, or load your"
                    + " cluster's MPI module; --mpicc names the compiler";

    private Recorder() {}

    /**
     * The compiler that belongs to a launcher lies beside it under a like name, as mpicc.mpich does beside
     * mpirun.mpich.
     */
    public static String compilerFor(List<String> command) {
        return command.stream()
                .filter(word -> word.matches("(.*/)?mpi(run|exec)[^/]*"))
                .map(word -> word.replaceFirst("mpi(run|exec)(\\.hydra)?(?=[^/]*$)", "mpicc"))
                .filter(name -> Executables.find(name).isPresent())
                .findFirst()
                .orElse("mpicc");
    }

    /** Builds the library in a folder that exists, and gives its path. */
    public static Path build(String compiler, Path folder) {
        Path program = Executables.find(compiler)
                .orElseThrow(() ->
                        new BadInputException("recording needs " + compiler + ", which is not on the PATH; " + REMEDY));
        Path library = folder.resolve(LIBRARY).toAbsolutePath();
        try (var scratch = new ProcessTree(folder, false)) {
            for (String name : SOURCES) {
                try (InputStream source = Objects.requireNonNull(Recorder.class.getResourceAsStream(name))) {
                    Files.copy(source, scratch.folder().resolve(name));
                }
            }
            Process build = scratch.start(new ProcessBuilder(
                            program.toString(),
                            "-O2",
                            "-shared",
                            "-fPIC",
                            "-fasynchronous-unwind-tables",
                            "-Wl,--as-needed",
                            "-o",
                            library.toString(),
                            "recorder.c",
                            "output.c",
                            "sites.c",
                            "-ldl")
                    .directory(scratch.folder().toFile()));
            String said = new String(build.getInputStream().readAllBytes(), UTF_8);
            if (build.onExit().join().exitValue() != 0) {
                throw new BadInputException(compiler + " cannot build the recorder; " + REMEDY + ". It said: "
                        + said.lines()
                                .filter(line -> line.matches(".*\\w.*"))
                                .limit(3)
                                .collect(Collectors.joining(" ")));
            }
            return library;
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot build the recorder: " + failure.getMessage(), failure);
        }
    }

    /** Runs a command on Ballast's own streams, and gives its exit status. A signal that ends Ballast ends it too. */
    public static int run(List<String> command, Path library, Path folder) {
        if (library.toString().matches(".*[ :].*")) {
            throw new BadInputException(library.getParent()
                    + ": the loader cannot preload from a path with a blank or a colon;" + " record in another folder");
        }
        Path program = Executables.find(command.get(0))
                .orElseThrow(
                        () -> new BadInputException(Wording.quote(command.get(0)) + " is not a program on the PATH"));
        List<String> words = new ArrayList<>(command);
        // Other launchers pass the whole environment on to the nodes.
        if (command.get(0).matches("(.*/)?(mpirun|mpiexec|orterun)[^/]*") && Mpirun.of(program) == Mpirun.OPEN_MPI) {
            words.addAll(1, List.of("-x", PRELOAD, "-x", FOLDER));
        }
        var builder = new ProcessBuilder(words).inheritIO();
        builder.environment().put(FOLDER, folder.toAbsolutePath().toString());
        builder.environment().merge(PRELOAD, library.toString(), (others, own) -> others + ":" + own);
        try {
            Process job = builder.start();
            var onSignal = new Thread(job::destroy);
            Runtime.getRuntime().addShutdownHook(onSignal);
            return job.onExit().join().exitValue();
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot start " + command.get(0) + ": " + failure.getMessage(), failure);
        }
    }
}
