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
final class Board {
    private final Brief brief;
    private final Map<String, Entry> entries = new HashMap<>();
    private final Map<String, Ranking.Refusal> refusals = new TreeMap<>();
    private int simulated;
    private int pruned;

    Board(Brief brief) {
        this.brief = brief;
    }

    /** Of candidates that give the same run, the first is listed. */
    void list(Entry entry) {
        entries.merge(entry.fingerprint(), entry, (a, b) -> a.index() < b.index() ? a : b);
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

    private List<Entry> best() {
        List<Entry> all = entries.values().stream()
                .sorted(Comparator.comparingDouble(brief.goal()::of).thenComparingInt(Entry::index))
                .toList();
        return IntStream.range(0, all.size())
                .takeWhile(n -> n < brief.top() || brief.goal().of(all.get(n)) <= brief.tieLimit(all.get(0)))
                .mapToObj(all::get)
                .toList();
    }

    private List<Entry> tradeOff() {
        List<Entry> front = new ArrayList<>();
        entries.values().stream()
                .sorted(Comparator.comparingInt(Entry::nodes)
                        .thenComparingDouble(Entry::time)
                        .thenComparingInt(Entry::index))
                .forEachOrdered(entry -> {
                    if (front.isEmpty()
                            || entry.time() < front.get(front.size() - 1).time()) {
                        front.add(entry);
                    }
                });
        return front;
    }

    /** Tells of an entry whose time is a lower bound whether it could not be shown, however well it did. */
    Predicate<Entry> hopeless() {
        List<Entry> best = best();
        List<Entry> front = tradeOff();
        double bar = best.size() < brief.top()
                ? Double.POSITIVE_INFINITY
                : Math.max(brief.goal().of(best.get(brief.top() - 1)), brief.tieLimit(best.get(0)));
        return bound -> brief.goal().of(bound) > bar
                && front.stream().anyMatch(other -> other.nodes() <= bound.nodes() && other.time() < bound.time());
    }

    OptionalDouble timeOf(String fingerprint) {
        return Stream.ofNullable(entries.get(fingerprint))
                .mapToDouble(Entry::time)
                .findFirst();
    }

    Ranking ranking(String name, OptionalDouble years, Entry baseline, String search, String shard, int candidates) {
        return new Ranking(
                name,
                years,
                brief,
                baseline,
                best(),
                tradeOff(),
                new Ranking.Counts(
                        search,
                        shard,
                        candidates,
                        simulated,
                        pruned,
                        refusals.values().stream()
                                .sorted(Comparator.comparingInt(refusal -> -refusal.count()))
                                .toList()));
    }
}
