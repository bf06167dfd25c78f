package org.ballastsim.mpi.internal.job;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.ballastsim.mpi.Transport;
import org.ballastsim.mpi.internal.library.Slurm;
import org.ballastsim.mpi.internal.rank.Heartbeat;
import org.ballastsim.mpi.internal.rank.RankJob;
import org.ballastsim.mpi.internal.rank.RankResult;
import org.ballastsim.mpi.internal.rank.RankSession;
import org.ballastsim.mpi.internal.rank.Serialization;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;

/** The ranks of a job that the user launched, of which this process is one. */
public final class JoinedJob implements MpiJob {
    /** A run may take this many times as long as was predicted before a rank that waits for it is said to hang. */
    private static final double SLACK = 10;

    private final Transport transport;
    private final Heartbeat heartbeat = new Heartbeat();
    private final RankSession session;
    private volatile double patience = DEFAULT_TIMEOUT;
    private volatile DoubleConsumer progress = done -> {};
    private long moves;
    private int stillFor;

    public JoinedJob(Transport transport) {
        this.transport = transport;
        session = new RankSession(transport, heartbeat);
        heartbeat.watch(this::watch);
    }

    /**
     * Whether a launcher started this process. A batch script's shell is no rank, nor is a step of one task, nor what
     * is typed into the shell of {@code srun --pty}.
     */
    public static boolean isRank() {
        return isRank(System.getenv());
    }

    static boolean isRank(Map<String, String> environment) {
        Predicate<String> several = size -> !environment.getOrDefault(size, "1").equals("1");
        if (environment.containsKey("OMPI_COMM_WORLD_RANK")
                || (environment.containsKey("MPI_LOCALNRANKS") && several.test("PMI_SIZE"))) {
            // Open MPI's launcher or Hydra has set these, even if it was itself started from such a shell.
            return true;
        }
        return !Slurm.isUnderInteractiveShell(environment)
                && (environment.containsKey("PALS_RANKID")
                        || several.test("PMI_SIZE")
                        || several.test("SLURM_STEP_NUM_TASKS")
                        || (environment.containsKey("PMIX_RANK") && !environment.containsKey("SLURM_STEP_NUM_TASKS")));
    }

    /** Nobody sees all ranks here, so each has to judge by its own waiting. */
    private void watch(Heartbeat.Beat beat) {
        OptionalDouble expected = heartbeat.expected();
        stillFor = expected.isEmpty() || beat.moves() != moves ? 0 : stillFor + 1;
        moves = beat.moves();
        progress.accept(beat.done());
        if (stillFor > patience + SLACK * expected.orElse(0)) {
            // MPI may not be called from this thread, so the launcher has to end the others.
            throw RankSession.abort(
                    null,
                    "ballast: the job hangs: rank " + transport.rank() + " has been in " + beat.place() + " for "
                            + stillFor + " s (see --timeout)");
        }
    }

    /** True on rank 0, which has to lead. The other ranks only call close, and run their programs inside it. */
    public boolean leads(double timeout) {
        patience = timeout;
        return transport.rank() == 0;
    }

    @Override
    public void require(int ranks) {
        if (ranks != transport.size()) {
            throw new BadInputException("this needs " + Wording.count(ranks, "rank") + ", but the job has "
                    + transport.size()
                    + (transport.size() == 1
                            ? "; if more were launched, the launcher belongs to another MPI than " + transport.library()
                            : "; launch it with that many, or change the scenario with --set"));
        }
    }

    /** The number of ranks in the job. */
    public int size() {
        return transport.size();
    }

    @Override
    public List<RankResult> execute(int ranks, IntFunction<RankJob> jobs, DoubleConsumer listener) {
        progress = listener;
        try {
            return session.lead(rank -> Serialization.write(jobs.apply(rank))).stream()
                    .map(serialized -> Serialization.read(RankResult.class, serialized))
                    .toList();
        } catch (RuntimeException | Error fault) {
            throw abort(fault);
        } finally {
            progress = done -> {};
        }
    }

    private Error abort(Throwable fault) {
        return RankSession.abort(transport, "ballast: " + RankSession.cause(transport, fault));
    }

    @Override
    public void close() {
        if (transport.rank() == 0) {
            session.release();
        } else {
            try {
                session.follow();
            } catch (RuntimeException | Error fault) {
                throw abort(fault);
            }
        }
    }
}
