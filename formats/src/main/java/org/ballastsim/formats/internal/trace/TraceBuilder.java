package org.ballastsim.formats.internal.trace;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/** A run while it is being read. */
public final class TraceBuilder {
    public final List<RankCalls> ranks = new ArrayList<>();
    final Set<String> unmodelled = new TreeSet<>();
    final List<String> notes = new ArrayList<>();

    /** The ranks whose calls stop before MPI_Finalize. */
    final BitSet unfinished = new BitSet();

    boolean sharesCores;

    private final Map<List<Trace.Frame>, Integer> sites = new LinkedHashMap<>();
    private final Map<List<Integer>, Integer> groups = new LinkedHashMap<>();

    /** The number of a site. */
    public int site(List<Trace.Frame> frames) {
        return sites.computeIfAbsent(frames, any -> sites.size());
    }

    /** The number of a group. */
    public int group(List<Integer> members) {
        return groups.computeIfAbsent(members, any -> groups.size());
    }

    public Trace finish(InputFile file, boolean namesWork) {
        List<List<Integer>> members = List.copyOf(groups.keySet());
        ranks.forEach(rank -> rank.stopAt(Long.MAX_VALUE));
        List<List<RankCalls.Operation>> collectives = Matching.match(ranks, members);
        Clocks.align(ranks, members, collectives).ifPresent(notes::add);
        long first = ranks.stream().mapToLong(rank -> rank.exit(-1)).min().orElseThrow();
        ranks.forEach(rank -> rank.changeTimes(time -> time - first));
        if (!unfinished.isEmpty()) {
            long end = unfinished.stream()
                    .mapToLong(rank -> ranks.get(rank).end())
                    .min()
                    .orElseThrow();
            ranks.forEach(rank -> rank.stopAt(end));
            collectives = Matching.match(ranks, members);
            notes.add("It is cut short before MPI_Finalize on " + Wording.count(unfinished.cardinality(), "rank")
                    + ", as when a job is killed, so only its first " + Wording.number(Picoseconds.toSeconds(end))
                    + " s are read.");
        }
        if (ranks.stream().allMatch(rank -> rank.count() == 0)) {
            throw file.error("it is cut short before any MPI call");
        }
        if (ranks.stream().anyMatch(rank -> rank.end() > Picoseconds.LIMIT || rank.end() < 0)) {
            throw file.error("its times are beyond the limit; is it damaged?");
        }
        countUnmodelled();
        return new Trace(
                file.name(),
                ranks,
                List.copyOf(sites.keySet()),
                members,
                collectives,
                namesWork,
                unmodelled,
                notes,
                sharesCores);
    }

    private void countUnmodelled() {
        Map<String, Long> counts = new TreeMap<>();
        long time = 0;
        for (RankCalls rank : ranks) {
            for (int call = 0; call < rank.count(); call++) {
                if (unmodelled.contains(rank.function(call))) {
                    counts.merge(rank.function(call), 1L, Long::sum);
                    time += (rank.exit(call) - rank.entry(call)) / ranks.size();
                }
            }
        }
        if (!counts.isEmpty()) {
            notes.add("These calls are not modelled, and take the mean rank "
                    + Wording.number(Picoseconds.toSeconds(time)) + " s: "
                    + Wording.list(counts.entrySet().stream()
                            .map(count -> count.getKey() + " (" + Wording.number((double) count.getValue()) + ")")
                            .toList())
                    + ".");
        }
    }
}
