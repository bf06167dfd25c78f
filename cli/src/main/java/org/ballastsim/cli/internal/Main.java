package org.ballastsim.cli.internal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import org.ballastsim.mpi.internal.Joined;
import org.ballastsim.mpi.internal.rank.Session;
import org.ballastsim.partitioners.internal.ModelForm;
import org.ballastsim.partitioners.internal.placement.Placements;
import org.ballastsim.report.internal.Format;
import org.ballastsim.report.internal.Section;
import org.ballastsim.report.internal.export.Form;
import org.ballastsim.scenarios.Engine;
import org.ballastsim.scenarios.internal.Faults;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Heap;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code ballast} command. */
@Command(
        name = "ballast",
        description = "Predicts what another partition would gain in an MPI grid code, and why its ranks wait.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        footer = "%nTry: ballast compare sea-ice")
public final class Main {
    static final int OK = 0;
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;

    private static final List<Class<? extends Subcommand>> COMMANDS = List.of(
            CompareCommand.class,
            ExplainCommand.class,
            AdviseCommand.class,
            PartitionCommand.class,
            SearchCommand.class,
            PlaceCommand.class,
            RebalanceCommand.class,
            ReplayCommand.class,
            ProbeCommand.class,
            ProfileCommand.class,
            CalibrateCommand.class,
            WeighCommand.class,
            ScaleCommand.class,
            ExportCommand.class,
            InitCommand.class,
            ListCommand.class);

    /** The job of which this process is a rank, if MPJ's launcher started it. */
    final @Nullable Joined job;

    private Main(@Nullable Joined job) {
        this.job = job;
    }

    public static void main(String[] args) {
        int status = run(null, args);
        if (Joined.isRank()) {
            Session.leave(status);
        }
        System.exit(status);
    }

    /** Runs one command on the standard streams, and gives its exit status. */
    public static int run(@Nullable Joined job, String[] args) {
        var stdout = new StandardOutput();
        PrintWriter err = writer(new FileOutputStream(FileDescriptor.err));
        int status = run(new Main(job), writer(stdout), err, args);
        stdout.failure().ifPresent(cause -> complain(err, "cannot write the result: " + cause, FAILED));
        err.flush();
        return status;
    }

    /** The commands and their options, for describing them. */
    static CommandLine commandLine() {
        return commandLine(new Main(null), "");
    }

    /** Picocli takes long to study a command, so if the first word names one, the others are left out. */
    private static CommandLine commandLine(Main main, String firstWord) {
        List<Class<? extends Subcommand>> named = COMMANDS.stream()
                .filter(type -> type.getAnnotation(Command.class).name().equals(firstWord))
                .toList();
        var commandLine = new CommandLine(main);
        (named.isEmpty() ? COMMANDS : named).forEach(commandLine::addSubcommand);
        return commandLine;
    }

    private static PrintWriter writer(OutputStream stream) {
        return new PrintWriter(stream, false, StandardCharsets.UTF_8);
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        return run(new Main(null), out, err, args);
    }

    private static int run(Main main, PrintWriter out, PrintWriter err, String[] args) {
        CommandLine commandLine = commandLine(main, args.length == 0 ? "" : args[0])
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .registerConverter(Format.class, word -> Choices.parse(Format.class, word))
                .registerConverter(Engine.class, word -> Choices.parse(Engine.class, word))
                .registerConverter(Section.class, word -> Choices.parse(Section.class, word))
                .registerConverter(Placements.Launcher.class, word -> Choices.parse(Placements.Launcher.class, word))
                .registerConverter(Form.class, word -> Choices.parse(Form.class, word))
                .registerConverter(ReplayCommand.Work.class, word -> Choices.parse(ReplayCommand.Work.class, word))
                .registerConverter(
                        ModelForm.class,
                        word -> Choices.parse(ModelForm.class, PartitionCommand.ALIASES.getOrDefault(word, word)))
                .setParameterExceptionHandler((mistake, given) -> misused(mistake, err))
                .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure, err));
        int status;
        try {
            status = commandLine.execute(args.length == 0 ? new String[] {"--help"} : args);
        } catch (OutOfMemoryError full) {
            status = complain(err, Heap.exhausted(), BAD_INPUT);
        } catch (ServiceConfigurationError | LinkageError broken) {
            status = complain(err, "a plug-in cannot be loaded: " + broken.getMessage(), FAILED);
        }

        boolean lost = out.checkError();
        err.flush();
        return lost && status == OK ? FAILED : status;
    }

    private static int misused(ParameterException mistake, PrintWriter err) {
        var command = mistake.getCommandLine().getCommandSpec();
        String problem = mistake.getMessage();
        if (mistake instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            if (word.startsWith("-")) {
                problem = Wording.unknown("option", word, command.optionsMap().keySet());
            } else if (!command.subcommands().isEmpty()) {
                problem = Wording.unknown("command", word, command.subcommands().keySet());
            }
        }
        return complain(err, problem + " (see " + command.qualifiedName() + " --help)", BAD_INPUT);
    }

    private static int failed(Exception failure, PrintWriter err) {
        if (failure instanceof UncheckedIOException) {
            return complain(err, String.valueOf(failure.getMessage()), FAILED);
        }
        return failure instanceof BadInputException refusal
                ? complain(err, refusal.getMessage(), BAD_INPUT)
                : complain(err, Faults.describe(failure), FAILED);
    }

    static int complain(PrintWriter err, String message, int status) {
        err.println("ballast: " + Wording.printable(message));
        return status;
    }

    /** The version in the jar's manifest. */
    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"Ballast " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
