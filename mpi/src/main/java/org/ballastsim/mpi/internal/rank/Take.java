package org.ballastsim.mpi.internal.rank;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;

/**
 * All that one rank reports.
 *
 * @param library the MPI library
 * @param host its node
 * @param cpus the processors that it may use there
 * @param cores how many the node has
 * @param received what came to it in one run
 * @param runs the timed runs
 */
public record Take(String library, String host, BitSet cpus, int cores, Receipt received, List<Run> runs)
        implements Serializable {
    /**
     * One timed run, in nanoseconds.
     *
     * @param exits when the rank left each step, from the common start and by rank 0's clock
     * @param lost for how long it was kept from its work
     */
    public record Run(LongArrayList exits, long lost) implements Serializable {}
}
