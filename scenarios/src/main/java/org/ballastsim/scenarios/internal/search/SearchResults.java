package org.ballastsim.scenarios.internal.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The results so far. What it shows does not depend on the order in which they came. */
final class SearchResults {
    private final SearchOptions options;
    private final Map<String, Candidate> candidates = new HashMap<>();
    private final Map<String, Ranking.Refusal> refusals = new TreeMap<>();
    private int simulated;
    private int pruned;

    SearchResults(SearchOptions options) {
        this.options = options;
    }

    /** Adds a candidate that was simulated. Of several that give the same run, the first is kept. */
    void list(Candidate candidate) {
        candidates.merge(candidate.fingerprint(), candidate, (a, b) -> a.index() < b.index() ? a : b);
    }

    void count(int moreSimulated, int morePruned) {
        simulated += moreSimulated;
        pruned += morePruned;
    }

    void refuse(Ranking.Refusal refusal) {
        refusals.merge(
                refusal.example().replaceAll("\\d[\\d,]* ?\\w*", "#"),
                refusal,
                (a, b) -> new Ranking.Refusal(a.example(), a.count() + b.count()));
    }

    private List<Candidate> best() {
        List<Candidate> all = candidates.values().stream()
                .sorted(Comparator.comparingDouble(options.goal()::of).thenComparingInt(Candidate::index))
                .toList();
        return IntStream.range(0, all.size())
                .takeWhile(n -> n < options.top() || options.goal().of(all.get(n)) <= options.tieLimit(all.get(0)))
                .mapToObj(all::get)
                .toList();
    }

    private List<Candidate> tradeOff() {
        List<Candidate> front = new ArrayList<>();
        candidates.values().stream()
                .sorted(Comparator.comparingInt(Candidate::nodes)
                        .thenComparingDouble(Candidate::time)
                        .thenComparingInt(Candidate::index))
                .forEachOrdered(candidate -> {
                    if (front.isEmpty()
                            || candidate.time() < front.get(front.size() - 1).time()) {
                        front.add(candidate);
                    }
                });
        return front;
    }

    /** Makes a test that is true of a candidate whose lower bound already keeps it out of both tables. */
    Predicate<Candidate> hopeless() {
        List<Candidate> best = best();
        List<Candidate> front = tradeOff();
        double bar = best.size() < options.top()
                ? Double.POSITIVE_INFINITY
                : Math.max(options.goal().of(best.get(options.top() - 1)), options.tieLimit(best.get(0)));
        return bound -> options.goal().of(bound) > bar
                && front.stream().anyMatch(other -> other.nodes() <= bound.nodes() && other.time() < bound.time());
    }

    OptionalDouble timeOf(String fingerprint) {
        return Stream.ofNullable(candidates.get(fingerprint))
                .mapToDouble(Candidate::time)
                .findFirst();
    }

    Ranking ranking(
            String name, OptionalDouble years, Candidate baseline, String search, String shard, int candidates) {
        List<Ranking.Refusal> illegal = new ArrayList<>(refusals.values());
        illegal.sort(Comparator.comparingInt(refusal -> -refusal.count()));
        var counts = new Ranking.Counts(search, shard, candidates, simulated, pruned, illegal);
        return new Ranking(name, years, options, baseline, best(), tradeOff(), counts, Map.of(), Map.of());
    }
}
