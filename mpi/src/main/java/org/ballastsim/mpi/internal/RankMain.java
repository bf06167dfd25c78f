package org.ballastsim.mpi.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ballastsim.mpi.Transport;
import org.ballastsim.mpi.internal.rank.Parcels;
import org.ballastsim.mpi.internal.rank.Pulse;
import org.ballastsim.mpi.internal.rank.Session;
import org.ballastsim.simulator.internal.RunFailure;
import org.ballastsim.simulator.internal.Wording;
import org.jspecify.annotations.Nullable;

/**
 * The main class of each rank of a job that Ballast starts. It talks to {@link Watch} in marked lines of its output.
 */
public final class RankMain {
    static final String BILLS = "bills";
    static final String TAKES = "takes";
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
            throw Session.abort(rank.transport, FAULT + Session.cause(rank.transport, fault));
        }
        Session.leave(0);
    }

    private void run(List<String> args, int ranks, Path folder) throws IOException {
        var pulse = new Pulse();
        pulse.watch(this::report);
        Transport joined = Libraries.named(args.get(args.size() - 3)).join(args);
        transport = joined;
        if (joined.size() != ranks) {
            throw new RunFailure("the job has " + Wording.count(joined.size(), "rank") + " and not " + ranks
                    + (joined.size() == 1
                            ? "; the launcher seems to belong to another MPI than " + joined.library()
                                    + ", so name a matching --launcher, or set BALLAST_MPI_LIBRARY"
                            : "; leave the number out of --launcher"));
        }
        var session = new Session(joined, pulse);
        if (joined.rank() > 0) {
            session.follow();
            return;
        }
        if (!Files.exists(folder.resolve(BILLS))) {
            throw new RunFailure(folder + " cannot be seen from " + joined.host()
                    + "; run Ballast in a folder that the nodes share");
        }
        Parcels.store(folder.resolve(TAKES), ranks, session.lead(Parcels.load(folder.resolve(BILLS), ranks)::get)::get);
        session.dismiss();
    }

    private void report(Pulse.Beat beat) {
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
