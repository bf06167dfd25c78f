package org.ballastsim.scenarios.internal.search;

import java.util.List;
import java.util.OptionalDouble;

/**
 * What a search has found.
 *
 * @param name the scenario's
 * @param years the model time that each entry covers, if the steps have a length
 * @param options what was asked
 * @param baseline the variant as it stands
 * @param best by the goal: the top ones, and all that tie with the first
 * @param tradeOff by rising nodes, the fastest on each number of them that beats all on fewer
 * @param counts what became of the candidates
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
     * What became of the candidates.
     *
     * @param search the same for all shards of one search
     * @param shard as in 2/8
     * @param candidates those of this shard
     * @param simulated those whose time is known
     * @param pruned those that a lower bound ruled out
     * @param illegal how many there are of each kind of refusal, with the first as an example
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
