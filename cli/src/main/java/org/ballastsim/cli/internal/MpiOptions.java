package org.ballastsim.cli.internal;

import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.apache.commons.text.matcher.StringMatcherFactory;
import org.ballastsim.mpi.Mpi;
import org.ballastsim.mpi.internal.Ensemble;
import org.ballastsim.mpi.internal.Joined;
import org.ballastsim.mpi.internal.Launched;
import org.ballastsim.mpi.internal.Libraries;
import org.ballastsim.mpi.internal.library.MpjExpress;
import org.ballastsim.scenarios.Monitor;
import org.ballastsim.simulator.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that use real MPI. */
final class MpiOptions {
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
    private double timeout = Ensemble.PATIENCE;

    int repeats() {
        return repeats;
    }

    /** Does some work with real ranks, and gives its status. In a job that the user launched, only rank 0 does it. */
    int with(Main main, Monitor monitor, PrintWriter err, ToIntFunction<Ensemble> work) {
        if (repeats < 1 || repeats > 1000) {
            throw new BadInputException("--repeats: expected 1 to 1,000, but found " + repeats);
        } else if (!(timeout >= 2)) {
            throw new BadInputException("--timeout: ranks report once a second, so give at least 2");
        } else if (main.job != null) {
            return within(main.job, work);
        }
        Mpi named = Libraries.named(Objects.requireNonNullElse(mpi, "native"));
        if (launcher.isBlank() && Joined.isRank()) {
            if (named instanceof MpjExpress) {
                throw new BadInputException("--mpi mpj cannot join this launcher's job; leave out one of the two");
            }
            try (var job = new Joined(named.join(List.of()))) {
                return within(job, work);
            }
        }
        // A cluster's launcher may find MPI on the nodes, though it is not here.
        return work.applyAsInt(new Launched(
                launcher.isBlank() ? Libraries.installed(mpi) : named,
                words(launcher),
                words(wrapper),
                timeout,
                monitor::warning,
                line -> err.println(line)));
    }

    private int within(Joined job, ToIntFunction<Ensemble> work) {
        if (!job.leads(timeout)) {
            return Main.OK;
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
