package org.ballastsim.mpi.internal.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ballastsim.mpi.Transport;
import org.ballastsim.mpi.internal.library.MpiLibraries;
import org.ballastsim.mpi.internal.library.Slurm;
import org.ballastsim.mpi.internal.rank.Heartbeat;
import org.ballastsim.mpi.internal.rank.RankSession;
import org.ballastsim.mpi.internal.rank.Serialization;
import org.ballastsim.simulator.internal.RunFailure;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;

/**
 * The main class of each rank of a job that Ballast starts. It talks to {@link JobOutput} in marked lines of its
 * output.
 */
public final class RankMain {
    static final String JOBS_FILE = "jobs";
    static final String RESULTS_FILE = "results";
    static final String BEAT = "@ballast beat ";
    static final String FAULT = "@ballast fault ";

    private volatile @Nullable Transport transport;

    private RankMain() {}

    /** The last three arguments are the name of the MPI, the number of ranks, and the job's folder. */
    public static void main(String[] args) {
        var rank = new RankMain();
        try {
            rank.run(List.of(args), Integer.parseInt(args[args.length - 2]), Path.of(args[args.length - 1]));
        } catch (Throwable fault) {
            throw RankSession.abort(rank.transport, FAULT + RankSession.cause(rank.transport, fault));
        }
        RankSession.leave(0);
    }

    private void run(List<String> args, int ranks, Path folder) throws IOException {
        var heartbeat = new Heartbeat();
        heartbeat.watch(this::report);
        Transport joined = MpiLibraries.named(args.get(args.size() - 3)).join(args);
        transport = joined;
        if (joined.size() == 1 && ranks > 1 && System.getenv("SLURM_STEP_ID") != null) {
            throw new RunFailure("the job has 1 rank and not " + ranks + ", as if " + joined.library()
                    + " had not found the others; " + Slurm.PLUGIN_ADVICE + ", or set BALLAST_MPI_LIBRARY");
        } else if (joined.size() != ranks) {
            throw new RunFailure("the job has " + Wording.count(joined.size(), "rank") + " and not " + ranks
                    + (joined.size() == 1
                            ? "; the launcher seems to belong to another MPI than " + joined.library()
                                    + ", so name a matching --launcher, or set BALLAST_MPI_LIBRARY"
                            : "; leave the number out of --launcher"));
        }
        var session = new RankSession(joined, heartbeat);
        if (joined.rank() > 0) {
            session.follow();
            return;
        }
        if (!Files.exists(folder.resolve(JOBS_FILE))) {
            throw new RunFailure(folder + " cannot be seen from " + joined.host()
                    + "; run Ballast in a folder that the nodes share");
        }
        Serialization.store(
                folder.resolve(RESULTS_FILE),
                ranks,
                session.lead(Serialization.load(folder.resolve(JOBS_FILE), ranks)::get)::get);
        session.release();
    }

    private void report(Heartbeat.Beat beat) {
        Transport joined = transport;
        // In one write, or the lines of ranks that share a pipe would mix.
        byte[] line = (BEAT + (joined == null ? -1 : joined.rank()) + " " + beat.moves() + " " + beat.done() + " "
                        + beat.place() + "\n")
                .getBytes(UTF_8);
        System.out.write(line, 0, line.length);
        if (System.out.checkError()) {
            // Ballast was killed, and nobody waits for the result.
            Runtime.getRuntime().halt(1);
        }
    }
}
