package org.ballastsim.simulator.schedule;

/** The collective calls of an MPI library. More may be added. */
public enum CollectiveCall {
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
