package org.ballastsim.scenarios.internal.search;

import java.util.List;
import java.util.OptionalDouble;

/**
 * What a search has found, beside the variant as it stands.
 *
 * @param years the model time that each candidate covers, if the steps have a length
 * @param best the top candidates by the goal, and all that tie with the first
 * @param tradeOff by rising nodes, the fastest on each number of them that beats all on fewer
 */
public record Ranking(
        String name,
        OptionalDouble years,
        SearchOptions options,
        Candidate baseline,
        List<Candidate> best,
        List<Candidate> tradeOff,
        Counts counts) {
    /**
     * How many of a shard's candidates were simulated, ruled out by a lower bound, or refused for each kind of reason.
     * The digest in {@code search} is the same for all shards of one search.
     */
    public record Counts(
            String search, String shard, int candidates, int simulated, int pruned, List<Refusal> illegal) {
        public int refused() {
            return illegal.stream().mapToInt(Refusal::count).sum();
        }

        public boolean isComplete() {
            return simulated + pruned + refused() == candidates;
        }
    }

    /** Some candidates that cannot run, for reasons that differ only in their numbers. */
    public record Refusal(String example, int count) {}

    public boolean ties(Candidate candidate) {
        return options.goal().of(candidate) <= options.tieLimit(best.get(0));
    }

    public OptionalDouble nodeHoursAYear(Candidate candidate) {
        return years.stream().map(length -> candidate.nodeHours() / length).findFirst();
    }
}
