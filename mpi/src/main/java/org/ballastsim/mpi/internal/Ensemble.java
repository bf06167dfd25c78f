package org.ballastsim.mpi.internal;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import org.ballastsim.mpi.internal.rank.Bill;
import org.ballastsim.mpi.internal.rank.Take;

/** Ranks that can play roles. */
public interface Ensemble extends AutoCloseable {
    /** The seconds for which a job may stand still, by default. */
    double PATIENCE = 15;

    /** Refuses a number of ranks that it cannot provide. */
    void require(int ranks);

    /** Bills and takes are by rank. */
    List<Take> perform(int ranks, IntFunction<Bill> bills, DoubleConsumer progress);

    @Override
    default void close() {}
}
