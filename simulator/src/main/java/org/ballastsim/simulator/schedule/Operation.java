package org.ballastsim.simulator.schedule;

import java.util.function.IntToDoubleFunction;

/**
 * A collective as a call to an MPI library, rooted at rank 0.
 *
 * @param kind which call
 * @param bytes the size of each rank's part; only in an {@code ALLGATHER} may they differ
 */
public record Operation(Kind kind, IntToDoubleFunction bytes) {
    /** The calls. */
    public enum Kind {
        BARRIER,
        ALLREDUCE,
        REDUCE,
        SCAN,
        BROADCAST,
        GATHER,
        SCATTER,
        ALLTOALL,
        ALLGATHER
    }
}
