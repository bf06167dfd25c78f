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
 * @param runsByProgram its roles, in the order of its bill
 */
public record RankResult(String library, String host, BitSet cpus, int cores, List<ProgramRuns> runsByProgram)
        implements Serializable {
    /** What came to the rank in one run of a role, and the timed runs. */
    public record ProgramRuns(ReceivedTotals received, List<Run> runs) implements Serializable {}

    /**
     * One timed run, in nanoseconds.
     *
     * @param exits when the rank left each step, from the common start and by rank 0's clock
     * @param lost for how long it was kept from its work
     */
    public record Run(LongArrayList exits, long lost) implements Serializable {}
}
