package org.ballastsim.formats.internal.trace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.schedule.CollectiveCall;

/**
 * Aligns the clocks of a run's nodes by its own messages, since none arrives before it is sent. The quickest in each
 * direction bound the offset between two nodes, and those early and late in the run give its drift.
 */
final class Clocks {
    /** Drift hides the quickest messages, so they are sought again once it is known roughly. */
    private static final int PASSES = 3;

    private static final double MOST_DRIFT = 1e-3;

    private record Way(String from, String to, boolean late) {}

    /** The picoseconds that a message seems to take, and when it left. */
    private record Trip(long length, long at) {}

    /** How far a clock is ahead: by {@code offset} at time 0, and {@code drift} more in each picosecond. */
    private record Lead(double offset, double drift, double error) {}

    private final List<RankCalls> ranks;
    private final Map<Way, Trip> quickest = new LinkedHashMap<>();
    private final long middle;

    private Clocks(List<RankCalls> ranks) {
        this.ranks = ranks;
        middle = ranks.get(0).exit(-1) / 2 + ranks.get(0).end() / 2;
    }

    /** Moves the times, and says how well they now agree. Empty for one node. */
    static Optional<String> align(
            List<RankCalls> ranks, List<List<Integer>> groups, List<List<RankCalls.Operation>> collectives) {
        long hosts = ranks.stream().map(RankCalls::host).distinct().count();
        Map<String, Lead> leads = Map.of();
        for (int pass = 0; pass < PASSES && hosts > 1; pass++) {
            var clocks = new Clocks(ranks);
            clocks.findTrips(groups, collectives);
            leads = clocks.leads();
            for (RankCalls rank : ranks) {
                Lead lead = leads.getOrDefault(rank.host(), new Lead(0, 0, 0));
                rank.changeTimes(time -> time - Math.round(lead.offset + lead.drift * (double) time));
            }
        }
        double error = leads.values().stream().mapToDouble(Lead::error).max().orElse(0);
        return Optional.of("The clocks of " + leads.size() + " of " + hosts
                        + " nodes are aligned by their messages, to within "
                        + Wording.number(Math.ceil(error / 1e5) / 10) + " us"
                        + (leads.size() < hosts ? "; the others agree only as well as their times of day." : "."))
                .filter(any -> hosts > 1);
    }

    private void findTrips(List<List<Integer>> groups, List<List<RankCalls.Operation>> collectives) {
        for (int rank = 0; rank < ranks.size(); rank++) {
            for (RankCalls.Operation receive : ranks.get(rank).operations()) {
                if (receive.kind == RankCalls.Kind.RECEIVE && receive.partner != null) {
                    add(receive.peer, receive.partner, rank, receive);
                }
            }
        }
        for (List<RankCalls.Operation> parts : collectives) {
            List<Integer> members = groups.get(parts.get(0).group);
            for (int n = 1;
                    n < parts.size()
                            && (parts.get(0).call() == CollectiveCall.BARRIER
                                    || parts.get(0).call() == CollectiveCall.ALLREDUCE);
                    n++) {
                add(members.get(0), parts.get(0), members.get(n), parts.get(n));
                add(members.get(n), parts.get(n), members.get(0), parts.get(0));
            }
        }
    }

    private void add(int from, RankCalls.Operation sent, int to, RankCalls.Operation received) {
        if (received.end != RankCalls.NONE
                && !ranks.get(from).host().equals(ranks.get(to).host())) {
            long left = ranks.get(from).entry(sent.start);
            quickest.merge(
                    new Way(ranks.get(from).host(), ranks.get(to).host(), left > middle),
                    new Trip(ranks.get(to).exit(received.end) - left, left),
                    (a, b) -> a.length <= b.length ? a : b);
        }
    }

    /** Goes out from the first node, always to the one that can be aligned best. */
    private Map<String, Lead> leads() {
        Map<String, List<String>> neighbours = quickest.keySet().stream()
                .collect(Collectors.groupingBy(Way::from, Collectors.mapping(Way::to, Collectors.toList())));
        Map<String, Lead> leads = new HashMap<>();
        var open =
                new PriorityQueue<Map.Entry<String, Lead>>(Comparator.comparingDouble(entry -> entry.getValue().error));
        for (open.add(Map.entry(ranks.get(0).host(), new Lead(0, 0, 0))); !open.isEmpty(); ) {
            Map.Entry<String, Lead> next = open.remove();
            Lead own = next.getValue();
            if (leads.putIfAbsent(next.getKey(), own) == null) {
                neighbours
                        .getOrDefault(next.getKey(), List.of())
                        .forEach(other -> lead(next.getKey(), other)
                                .ifPresent(more -> open.add(Map.entry(
                                        other,
                                        new Lead(
                                                own.offset + more.offset,
                                                own.drift + more.drift,
                                                own.error + more.error)))));
            }
        }
        return leads;
    }

    private Optional<Lead> lead(String known, String other) {
        List<double[]> halves = new ArrayList<>();
        for (boolean late : List.of(false, true)) {
            Trip there = quickest.get(new Way(known, other, late));
            Trip back = quickest.get(new Way(other, known, late));
            if (there != null && back != null) {
                halves.add(new double[] {
                    (there.at + back.at) / 2.0,
                    (there.length - back.length) / 2.0,
                    Math.abs(there.length + back.length) / 2.0
                });
            }
        }
        if (halves.isEmpty()) {
            return Optional.empty();
        }
        // Each half has its time, its offset and the error of that. A change within the errors is no drift.
        double[] first = halves.get(0);
        double[] last = halves.get(halves.size() - 1);
        double drift = Math.abs(last[1] - first[1]) > first[2] + last[2]
                ? Math.max(-MOST_DRIFT, Math.min(MOST_DRIFT, (last[1] - first[1]) / (last[0] - first[0])))
                : 0;
        double[] better = first[2] <= last[2] ? first : last;
        return Optional.of(new Lead(better[1] - drift * better[0], drift, Math.max(first[2], last[2])));
    }
}
