package org.ballastsim.mpi.internal.job;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import org.ballastsim.mpi.internal.rank.RankJob;
import org.ballastsim.mpi.internal.rank.RankResult;

/** The ranks of a real MPI job, which can be given programs to run. */
public interface MpiJob extends AutoCloseable {
    /** The seconds for which a job may stand still, by default. */
    double DEFAULT_TIMEOUT = 15;

    /** Refuses a number of ranks that it cannot provide. */
    void require(int ranks);

    /** The same, with this many cores for each rank if the ranks are yet to be started. */
    default MpiJob withThreads(int threads) {
        return this;
    }

    /** Has each rank do its job, and returns their results in the order of the ranks. */
    List<RankResult> execute(int ranks, IntFunction<RankJob> jobs, DoubleConsumer progress);

    @Override
    default void close() {}
}
