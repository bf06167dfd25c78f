package org.ballastsim.scenarios.internal.search;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.ballastsim.scenarios.internal.range.FitRange;

/**
 * What a search has found, beside the variant as it stands.
 *
 * @param years the model time that each candidate covers, if the steps have a length
 * @param best the top candidates by the goal, and all that tie with the first
 * @param tradeOff by rising nodes, the fastest on each number of them that beats all on fewer
 * @param todayOnItsRanks by a candidate's index, the time of today's settings on as many cores, where they can run
 * @param ranges by a candidate's index, if the scenario has been fitted
 */
public record Ranking(
        String name,
        OptionalDouble years,
        SearchOptions options,
        Candidate baseline,
        List<Candidate> best,
        List<Candidate> tradeOff,
        Counts counts,
        Map<Integer, Double> todayOnItsRanks,
        Map<Integer, FitRange> ranges) {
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

    Ranking with(Map<Integer, Double> times, Map<Integer, FitRange> fitRanges) {
        return new Ranking(
                name, years, options, baseline, best, tradeOff, counts, Map.copyOf(times), Map.copyOf(fitRanges));
    }

    public Optional<FitRange> range(Candidate candidate) {
        return Optional.ofNullable(ranges.get(candidate.index()));
    }

    private double todayOnRanksOf(Candidate candidate) {
        return candidate.equals(baseline)
                ? baseline.time()
                : todayOnItsRanks.getOrDefault(candidate.index(), Double.NaN);
    }

    /** The speedup that today's settings would have on the candidate's cores. */
    public OptionalDouble speedupFromRanks(Candidate candidate) {
        return ratio(baseline.time(), todayOnRanksOf(candidate));
    }

    /** The rest of the candidate's speedup: that over today's settings on as many cores. */
    public OptionalDouble speedupFromSettings(Candidate candidate) {
        return ratio(todayOnRanksOf(candidate), candidate.time());
    }

    private static OptionalDouble ratio(double before, double after) {
        return DoubleStream.of(before / after).filter(Double::isFinite).findFirst();
    }

    public boolean ties(Candidate candidate) {
        return options.goal().of(candidate) <= options.tieLimit(best.get(0));
    }

    public OptionalDouble nodeHoursAYear(Candidate candidate) {
        return years.stream().map(length -> candidate.nodeHours() / length).findFirst();
    }
}
