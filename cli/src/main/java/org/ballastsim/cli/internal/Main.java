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
import java.util.stream.Stream;
import org.ballastsim.cli.internal.base.Subcommand;
import org.ballastsim.cli.internal.command.Commands;
import org.ballastsim.cli.internal.option.Choices;
import org.ballastsim.cli.internal.option.MpiOptions;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.cli.internal.output.StandardOutput;
import org.ballastsim.mpi.internal.job.JoinedJob;
import org.ballastsim.mpi.internal.rank.RankSession;
import org.ballastsim.partitioners.internal.placement.Placements;
import org.ballastsim.report.internal.explanation.Section;
import org.ballastsim.report.internal.export.ExportForm;
import org.ballastsim.report.internal.format.Format;
import org.ballastsim.scenarios.Engine;
import org.ballastsim.scenarios.internal.simulation.ErrorText;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Heap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.UsageMessageSpec;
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
        footer = "%nStart with ballast tune on a run folder, or try: ballast compare sea-ice")
public final class Main implements MpiOptions.JobSource {

    /** The job of which this process is a rank, if MPJ's launcher started it. */
    private final @Nullable JoinedJob job;

    private Main(@Nullable JoinedJob job) {
        this.job = job;
    }

    @Override
    public @Nullable JoinedJob job() {
        return job;
    }

    public static void main(String[] args) {
        int status = run(null, args);
        if (JoinedJob.isRank()) {
            RankSession.leave(status);
        }
        System.exit(status);
    }

    /** Runs one command on the standard streams, and gives its exit status. */
    public static int run(@Nullable JoinedJob job, String[] args) {
        var stdout = new StandardOutput();
        PrintWriter err = writer(new FileOutputStream(FileDescriptor.err));
        int status = run(new Main(job), writer(stdout), err, args);
        stdout.failure()
                .ifPresent(cause -> ExitStatus.complain(err, "cannot write the result: " + cause, ExitStatus.FAILED));
        err.flush();
        return status;
    }

    /** The commands and their options, for describing them. */
    static CommandLine commandLine() {
        return commandLine(new Main(null), "");
    }

    /** Picocli takes long to study a command, so if the first word names one, the others are left out. */
    private static CommandLine commandLine(Main main, String firstWord) {
        List<Class<? extends Subcommand>> named = Commands.ALL.stream()
                .filter(type -> Commands.name(type).equals(firstWord))
                .toList();
        var commandLine = new CommandLine(main);
        commandLine.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING, help -> "");
        commandLine.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, Commands::listed);
        (named.isEmpty() ? Commands.ALL : named).forEach(commandLine::addSubcommand);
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
                .setParameterExceptionHandler((mistake, given) -> misused(mistake, err))
                .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure, err));
        Stream.of(
                        Format.class,
                        Engine.class,
                        Section.class,
                        ExportForm.class,
                        Placements.Launcher.class,
                        MpiOptions.Work.class)
                .forEach(type -> Choices.register(commandLine, type));
        int status;
        try {
            status = commandLine.execute(args.length == 0 ? new String[] {"--help"} : args);
        } catch (OutOfMemoryError full) {
            status = ExitStatus.complain(err, Heap.exhausted(), ExitStatus.BAD_INPUT);
        } catch (ServiceConfigurationError | LinkageError broken) {
            status = ExitStatus.complain(err, "a plug-in cannot be loaded: " + broken.getMessage(), ExitStatus.FAILED);
        }

        boolean lost = out.checkError();
        err.flush();
        return lost && status == ExitStatus.OK ? ExitStatus.FAILED : status;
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
        return ExitStatus.complain(
                err, problem + " (see " + command.qualifiedName() + " --help)", ExitStatus.BAD_INPUT);
    }

    private static int failed(Exception failure, PrintWriter err) {
        if (failure instanceof UncheckedIOException) {
            return ExitStatus.complain(err, String.valueOf(failure.getMessage()), ExitStatus.FAILED);
        }
        return failure instanceof BadInputException refusal
                ? ExitStatus.complain(err, refusal.getMessage(), ExitStatus.BAD_INPUT)
                : ExitStatus.complain(err, ErrorText.describe(failure), ExitStatus.FAILED);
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
