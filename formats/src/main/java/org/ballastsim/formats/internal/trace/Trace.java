package org.ballastsim.formats.internal.trace;

import java.util.List;
import java.util.Set;

/**
 * A real run, with its messages matched and its clocks aligned. Time 0 is when the first rank had started MPI.
 *
 * @param sites the callers of each place from which MPI was called, innermost first
 * @param groups the ranks of each communicator
 * @param collectives for each collective operation, that of each rank of its group, in the group's order
 * @param namesWork whether a call's site also tells where the work before it was done
 * @param unmodelled the functions that are only counted and timed
 * @param sharesCores whether some node is known to have had more ranks than processors
 * @param notes sentences on how far it can be trusted
 */
public record Trace(
        String name,
        List<RankCalls> ranks,
        List<List<Frame>> sites,
        List<List<Integer>> groups,
        List<List<RankCalls.Operation>> collectives,
        boolean namesWork,
        Set<String> unmodelled,
        List<String> notes,
        boolean sharesCores) {
    /** A function or a region. Its place tells two calls in it apart, and is a line if that is known. */
    public record Frame(String function, String place) {}

    /** The picoseconds until the last rank ends. */
    public long length() {
        return ranks.stream().mapToLong(RankCalls::end).max().orElseThrow();
    }

    /** Whether ranks shared cores, or took much longer over their work than their processors did. */
    public boolean isCrowded() {
        double wall = 0;
        double processor = 0;
        for (RankCalls rank : ranks) {
            for (int call = 0; call < rank.count(); call++) {
                wall += (double) (rank.entry(call) - rank.exit(call - 1));
                processor += (double) rank.work(call);
            }
        }
        return wall > 1.1 * processor || sharesCores;
    }
}
