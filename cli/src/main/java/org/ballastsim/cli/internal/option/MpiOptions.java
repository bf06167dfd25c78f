package org.ballastsim.cli.internal.option;

import java.io.PrintWriter;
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

    /** Does some work with real ranks, and gives its status. In a job that the user launched, only rank 0 does it. */
    public int with(Monitor monitor, PrintWriter err, ToIntFunction<MpiJob> work) {
        JoinedJob joined = ((JobSource) Objects.requireNonNull(command).root().userObject()).job();
        if (repeats < 1 || repeats > 1000) {
            throw new BadInputException("--repeats: expected 1 to 1,000, but found " + repeats);
        } else if (!(timeout >= 2)) {
            throw new BadInputException("--timeout: ranks report once a second, so give at least 2");
        } else if (joined != null) {
            return within(joined, work);
        }
        Mpi named = MpiLibraries.named(Objects.requireNonNullElse(mpi, "native"));
        if (launcher.isBlank() && JoinedJob.isRank()) {
            if (named instanceof MpjExpress) {
                throw new BadInputException("--mpi mpj cannot join this launcher's job; leave out one of the two");
            }
            try (var job = new JoinedJob(named.join(List.of()))) {
                return within(job, work);
            }
        }
        // A cluster's launcher may find MPI on the nodes, though it is not here.
        return work.applyAsInt(new LaunchedJob(
                launcher.isBlank() ? MpiLibraries.installed(mpi) : named,
                words(launcher),
                words(wrapper),
                timeout,
                monitor::warning,
                line -> err.println(line)));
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
