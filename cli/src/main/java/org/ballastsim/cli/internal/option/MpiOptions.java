package org.ballastsim.cli.internal.option;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.apache.commons.text.matcher.StringMatcherFactory;
import org.ballastsim.cli.internal.output.ExitStatus;
import org.ballastsim.mpi.Mpi;
import org.ballastsim.mpi.internal.job.JoinedJob;
import org.ballastsim.mpi.internal.job.LaunchedJob;
import org.ballastsim.mpi.internal.job.MpiJob;
import org.ballastsim.mpi.internal.library.MpiLibraries;
import org.ballastsim.mpi.internal.library.MpjExpress;
import org.ballastsim.mpi.internal.library.Slurm;
import org.ballastsim.scenarios.Monitor;
import org.ballastsim.simulator.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of the commands that use real MPI. */
public final class MpiOptions {
    /** The top command, which knows whether a launcher has started this process. */
    public interface JobSource {
        /** The job of which this process is a rank, if MPJ's launcher started it. */
        @Nullable
        JoinedJob job();
    }

    /** How ranks pass the time of their work. */
    public enum Work {
        SPIN,
        SLEEP
    }

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    @Option(names = "--mpi", paramLabel = "MPI", description = "native or mpj; by default whichever is installed.")
    private @Nullable String mpi;

    @Option(
            names = "--launcher",
            paramLabel = "COMMAND",
            description = "Start the ranks with this, as in 'srun -p debug'; by default they stay on this machine.")
    private String launcher = "";

    @Option(
            names = "--wrap",
            paramLabel = "COMMAND",
            description = "Put this in front of each rank, as in 'eztrace -t openmpi'.")
    private String wrapper = "";

    @Option(names = "--repeats", paramLabel = "N", description = "How many timed runs to make; 5 by default.")
    private int repeats = 5;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "End a job in which nothing moves for this long; 15 by default.")
    private double timeout = MpiJob.DEFAULT_TIMEOUT;

    public int repeats() {
        return repeats;
    }

    /** The values that the user gave to an option of the command. */
    public List<String> valuesOf(String option) {
        return Objects.requireNonNull(command).findOption(option).originalStringValues();
    }

    /** Warns that those of these options that the user gave have no effect. The {@code reason} ends the sentence. */
    public void warnIfGiven(Monitor monitor, String reason, String... options) {
        Arrays.stream(options)
                .filter(option -> !valuesOf(option).isEmpty())
                .forEach(option -> monitor.warning(option + " has no effect, " + reason));
    }

    /** Does some work with real ranks, and gives its status. In a job that the user launched, only rank 0 does it. */
    public int with(Monitor monitor, PrintWriter err, ToIntFunction<MpiJob> work) {
        JoinedJob joined = ((JobSource) Objects.requireNonNull(command).root().userObject()).job();
        if (repeats < 1 || repeats > 1000) {
            throw new BadInputException("--repeats: expected 1 to 1,000, but found " + repeats);
        } else if (!(timeout >= 2)) {
            throw new BadInputException("--timeout: ranks report once a second, so give at least 2");
        }
        Mpi named = MpiLibraries.named(Objects.requireNonNullElse(mpi, "native"));
        if (joined != null) {
            return within(joined, job -> {
                if (mpi != null && !(named instanceof MpjExpress)) {
                    monitor.warning("--mpi " + mpi + " has no effect, since MPJ Express has started the ranks");
                }
                return work.applyAsInt(job);
            });
        }
        warnOfEmptyCommands(monitor);
        boolean isRank = JoinedJob.isRank();
        boolean launched = !words(launcher).isEmpty();
        if (isRank && launched) {
            monitor.warning("ballast seems to be a rank of a job already, and with --launcher each such rank starts a"
                    + " job of its own; leave out one of the two launchers");
        } else if (isRank) {
            if (named instanceof MpjExpress) {
                throw new BadInputException("--mpi mpj cannot join this launcher's job; leave out one of the two");
            } else if (Slurm.isFirstTaskWithoutPlugin(System.getenv())) {
                monitor.warning("if the ranks do not find each other, " + Slurm.PLUGIN_ADVICE);
            }
            try (var job = new JoinedJob(named.join(List.of()))) {
                return within(job, work);
            }
        }
        // A cluster's launcher may find MPI on the nodes, though it is not here.
        return work.applyAsInt(new LaunchedJob(
                launched ? named : MpiLibraries.installed(mpi),
                words(launcher),
                words(wrapper),
                timeout,
                monitor::warning,
                line -> err.println(line)));
    }

    /** An unset variable of the shell leaves such an option empty. */
    private void warnOfEmptyCommands(Monitor monitor) {
        if (words(launcher).isEmpty()) {
            warnIfGiven(monitor, "since it is empty", "--launcher");
        }
        if (words(wrapper).isEmpty()) {
            warnIfGiven(monitor, "since it is empty", "--wrap");
        }
    }

    private int within(JoinedJob job, ToIntFunction<MpiJob> work) {
        if (!job.leads(timeout)) {
            return ExitStatus.OK;
        } else if (!(wrapper + launcher).isBlank()) {
            throw new BadInputException(
                    "the ranks are running already, so --wrap and --launcher come too late; put a profiler in"
                            + " front of ballast");
        }
        return work.applyAsInt(job);
    }

    /** Parts a command at blanks outside quotes. No shell ever sees it. */
    private static List<String> words(String command) {
        var matchers = StringMatcherFactory.INSTANCE;
        return new org.apache.commons.text.StringTokenizer(command, matchers.splitMatcher(), matchers.quoteMatcher())
                .getTokenList();
    }
}
