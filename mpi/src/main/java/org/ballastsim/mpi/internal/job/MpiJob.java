package org.ballastsim.mpi.internal.job;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import org.ballastsim.mpi.internal.rank.RankJob;
import org.ballastsim.mpi.internal.rank.RankResult;

/** Ranks that can play roles. */
public interface MpiJob extends AutoCloseable {
    /** The seconds for which a job may stand still, by default. */
    double DEFAULT_TIMEOUT = 15;

    /** Refuses a number of ranks that it cannot provide. */
    void require(int ranks);

    /** Bills and takes are by rank. */
    List<RankResult> execute(int ranks, IntFunction<RankJob> rankJobs, DoubleConsumer progress);

    @Override
    default void close() {}
}
