package org.ballastsim.cli.internal.command;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.FileUtils;
import org.ballastsim.cli.internal.base.Subcommand;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.formats.internal.trace.RecordingFile;
import org.ballastsim.formats.internal.trace.Traces;
import org.ballastsim.mpi.internal.record.Recorder;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ballast record}. */
@Command(
        name = "record",
        description = "Run your own MPI program unchanged, and record its calls for explain, init and tune.")
final class RecordCommand extends Subcommand {
    @Parameters(paramLabel = "COMMAND", description = "After --, the command, as in mpirun -np 64 ./model.")
    private List<String> command = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The new recording; run.rec by default.")
    private Path output = Path.of("run.rec");

    @Option(
            names = "--mpicc",
            paramLabel = "PROGRAM",
            description = "The C compiler of the program's MPI; by default the launcher's, or mpicc.")
    private @Nullable String compiler;

    @Option(
            names = "--library",
            paramLabel = "FOLDER",
            description = "Only build the recorder there, for a batch script to preload.")
    private @Nullable Path library;

    @Override
    protected int run() {
        if (command.isEmpty() == (library == null)) {
            throw new BadInputException("give a command, as in ballast record -- mpirun -np 4 ./model,"
                    + " or --library FOLDER, and not both");
        }
        String mpicc = Objects.requireNonNullElseGet(compiler, () -> Recorder.compilerFor(command));
        try {
            if (library == null) {
                return record(mpicc);
            }
            Path built = Recorder.build(mpicc, Files.createDirectories(library));
            out().println("Built the recorder. In your batch script, start the program as in:");
            out().println("  srun env " + Recorder.FOLDER + "="
                    + Wording.shellWord(output.toAbsolutePath().toString()) + " LD_PRELOAD="
                    + Wording.shellWord(built.toString()) + " ./model");
            return ExitStatus.OK;
        } catch (IOException failure) {
            throw new BadInputException("cannot write " + Objects.requireNonNullElse(library, output) + ": " + failure);
        }
    }

    /**
     * The ranks write into a folder under the recording's own name, which can be read if Ballast is killed with them.
     */
    private int record(String mpicc) throws IOException {
        if (Files.exists(output, LinkOption.NOFOLLOW_LINKS)) {
            throw new BadInputException(
                    output + " exists, and record never overwrites a recording; choose another place with -o");
        }
        Files.createDirectory(output);
        int status;
        try {
            status = Recorder.run(command, Recorder.build(mpicc, output), output);
        } finally {
            Files.deleteIfExists(output.resolve(Recorder.LIBRARY));
            if (!RecordingFile.isOne(output)) {
                FileUtils.deleteQuietly(output.toFile());
            }
        }
        if (!Files.exists(output)) {
            return ExitStatus.complain(
                    err(),
                    "nothing was recorded" + (status == 0 ? "" : ", and the command ended with status " + status)
                            + "; the program has to call MPI_Init in a shared library, of the MPI that " + mpicc
                            + " belongs to (see --mpicc)",
                    ExitStatus.FAILED);
        }
        Path packed = output.resolveSibling("." + output.getFileName() + ".part");
        try (OutputStream file = new BufferedOutputStream(Files.newOutputStream(packed))) {
            RecordingFile.pack(output, file);
        }
        FileUtils.deleteDirectory(output.toFile());
        Files.move(packed, output);
        Traces.read(output).notes().forEach(note -> monitor().warning(output + ": " + note));
        err().println("Wrote " + Wording.printable(output.toString())
                + ". Try ballast explain, or ballast init --from, on it.");
        return status;
    }
}
