package org.ballastsim.mpi;

import java.nio.ByteBuffer;
import org.ballastsim.simulator.schedule.CollectiveCall;

/**
 * One rank's connection to the others. Offsets count bytes in its buffer. Nothing but {@link #reserve} should allocate.
 */
public interface Transport {
    int rank();

    int size();

    /** The name of the node. */
    String host();

    /** The library and its version, for people. */
    String library();

    /** Gives a new buffer, and room for so many requests. None is open at the time. */
    ByteBuffer reserve(int bytes, int requests);

    /** Starts a non-blocking send. */
    void send(int request, int offset, int bytes, int to, int tag);

    /** Starts a non-blocking receive. */
    void receive(int request, int offset, int bytes, int from, int tag);

    /** Completes a run of requests. If {@code sleeps}, other ranks need the core meanwhile. */
    void await(int firstRequest, int count, boolean sleeps);

    /**
     * Calls the library's collective on bytes. Reductions use bitwise and. A broadcast goes from rank 0's
     * {@code from} to the others' {@code into}.
     *
     * @param bytes the size of each rank's part
     */
    void call(CollectiveCall kind, int from, int into, int[] bytes);

    /** Finalises MPI. */
    void finish();

    /** Ends the whole job, if the library can. */
    void abort();
}
