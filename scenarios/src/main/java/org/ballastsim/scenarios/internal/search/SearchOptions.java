package org.ballastsim.scenarios.internal.search;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;

/**
 * What a search is asked for. The budget is in nodes or in ranks, and other components' ranks come out of it. A result
 * that is within the share {@code tie} of the best counts as equally good.
 */
public record SearchOptions(OptionalInt nodes, OptionalInt ranks, int otherRanks, Goal goal, double tie, int top) {
    /** The figure that the search minimises. */
    public enum Goal {
        TIME,
        NODE_HOURS;

        public double of(Candidate candidate) {
            return this == TIME ? candidate.time() : candidate.nodeHours();
        }

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Reads the keys. A budget of ~ counts as not given, and with none it is the {@code usual} number of ranks. */
    static SearchOptions read(Setting written, Scope scope, int usual) {
        Setting search = written.without(Stream.of("nodes", "ranks")
                .filter(key -> written.getOr(key, "").toString().equals("\"~\""))
                .toArray(String[]::new));
        search.allowOnly(List.of("nodes", "ranks", "other_ranks", "goal", "tie", "top", "vary"));
        if (search.find("nodes").isPresent() && search.find("ranks").isPresent()) {
            throw search.error("give the budget as nodes or as ranks, and not as both");
        }
        OptionalInt nodes = search.find("nodes").stream()
                .mapToInt(count -> scope.count(count, 1))
                .findFirst();
        int others = scope.count(search.getOr("other_ranks", "0"), 0);
        Setting ranks = search.getOr("ranks", "" + (usual + others));
        OptionalInt inRanks = nodes.isPresent() ? OptionalInt.empty() : OptionalInt.of(scope.count(ranks, 1));
        String goal = search.getOr("goal", "time").oneOf("goal", List.of("time", "node_hours"));
        double tie = scope.amount(search.getOr("tie", "1%"), Quantity.NUMBER);
        int top = scope.count(search.getOr("top", "10"), 1);
        return new SearchOptions(nodes, inRanks, others, Goal.valueOf(goal.toUpperCase(Locale.ROOT)), tie, top);
    }

    /** The options as the digest of a search has them. Shards of earlier releases merge only while this text stays. */
    String identity() {
        return "Brief[nodes=" + nodes + ", ranks=" + ranks + ", otherRanks=" + otherRanks + ", goal=" + goal + ", tie="
                + tie + ", top=" + top + "]";
    }

    /** The largest value of the goal that still ties with the best candidate. */
    double tieLimit(Candidate best) {
        return (1 + tie) * goal.of(best);
    }
}
