package org.ballastsim.mpi.internal.rank;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;

/** All that one rank reports: its node, the processors that it may use there, and the runs of each program. */
public record RankResult(String library, String host, BitSet cpus, int cores, List<ProgramRuns> runs)
        implements Serializable {
    /** What the rank received in one run of a program, and the times of that program's timed runs. */
    public record ProgramRuns(ReceivedTotals received, List<Run> runs) implements Serializable {}

    /** When a rank left each step, from the common start, and how long it was kept from working; in nanoseconds. */
    public record Run(LongArrayList exits, long lost) implements Serializable {}
}
