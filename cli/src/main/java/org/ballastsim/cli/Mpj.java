package org.ballastsim.cli;

import java.util.List;
import org.ballastsim.cli.internal.Main;
import org.ballastsim.mpi.internal.job.JoinedJob;
import org.ballastsim.mpi.internal.library.MpjExpress;
import org.ballastsim.mpi.internal.library.MpjTransport;
import org.ballastsim.mpi.internal.rank.RankSession;

/**
 * The {@code ballast} command as one rank of a job that {@code mpjrun} started, for {@code replay} and {@code probe}.
 */
public final class Mpj {
    private Mpj() {}

    public static void main(String[] args) {
        int status;
        try {
            MpjTransport transport = new MpjExpress().join(List.of(args));
            try (var job = new JoinedJob(transport)) {
                status = Main.run(job, transport.arguments().toArray(String[]::new));
            }
        } catch (RuntimeException | Error fault) {
            throw RankSession.abort(null, "ballast: " + RankSession.cause(null, fault));
        }
        // In multicore mode the ranks share this process, and it ends well by itself when all have returned.
        if (status != 0) {
            System.exit(status);
        }
    }
}
