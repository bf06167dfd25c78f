package org.ballastsim.scenarios.internal.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ballastsim.scenarios.Monitor;
import org.ballastsim.scenarios.internal.Cut;
import org.ballastsim.scenarios.internal.Plan;
import org.ballastsim.scenarios.internal.Span;
import org.ballastsim.scenarios.internal.Variant;
import org.ballastsim.scenarios.internal.Workbench;
import org.ballastsim.scenarios.internal.text.InputFile;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Scheme;
import org.ballastsim.simulator.internal.Wording;

/**
 * Goes through the candidates in batches, on all cores. A batch is pruned by what the batches before it found, so the
 * result and its counts are the same on any number of them.
 */
public final class Search {
    private static final int BATCH = 16;
    private static final double SECONDS_A_YEAR = Span.DAYS_A_YEAR * 86_400;

    /** One of a search's parts. The last is also number 0, so that a job array may count from 0 or from 1. */
    public record Shard(int number, int of) {
        public static final Shard WHOLE = new Shard(1, 1);

        public static Shard parse(String text) {
            Matcher parts = Pattern.compile("(\\d{1,6})/([1-9]\\d{0,5})").matcher(text);
            if (!parts.matches() || Integer.parseInt(parts.group(1)) > Integer.parseInt(parts.group(2))) {
                throw new BadInputException(Wording.quote(text) + " is not a shard, such as 3/8");
            }
            int of = Integer.parseInt(parts.group(2));
            return new Shard(Math.floorMod(Integer.parseInt(parts.group(1)) - 1, of) + 1, of);
        }

        @Override
        public String toString() {
            return number + "/" + of;
        }
    }

    private final Plan plan;
    private final Monitor monitor;
    private final Cut today;
    private final Brief brief;
    private final Space space;
    private final Entry baseline;
    private final Board board;
    private final String identity;
    private Shard shard = Shard.WHOLE;
    private int candidates;

    public Search(Workbench bench, Variant variant) {
        plan = bench.plan();
        monitor = bench.monitor();
        today = plan.cut(variant);
        brief = Brief.read(
                plan.document().getOr("search", ""),
                today.scope(),
                today.partition().ranks());
        if (brief.room(plan.ranksPerNode(variant)) < 1) {
            throw plan.document().require("search").error("other_ranks leave no rank of the budget");
        }
        space = new Space(plan, variant, today, brief);
        baseline = entry(
                -1,
                space.valuesIn(variant),
                plan,
                variant,
                today,
                plan.prepare(variant, today).time());
        board = new Board(brief);
        identity = digest(variant.settings() + " " + brief + space.candidates() + baseline.time(), new int[0]);
    }

    private static String digest(String text, int[] numbers) {
        var bytes = ByteBuffer.allocate(Integer.BYTES * numbers.length + 4 * text.length());
        bytes.asIntBuffer().put(numbers);
        return UUID.nameUUIDFromBytes(bytes.position(Integer.BYTES * numbers.length)
                        .put(text.getBytes(UTF_8))
                        .array())
                .toString();
    }

    private Entry entry(int index, Map<String, String> values, Plan own, Variant variant, Cut cut, double time) {
        Partition partition = cut.partition();
        int size = own.ranksPerNode(variant);
        int nodes = brief.charged(partition.ranks(), size);
        // A rebalanced run depends on its partitioner beyond the first partition.
        Setting rest = variant.rebalance().isPresent()
                ? variant.settings()
                : variant.settings().without("partitioner", "ranks");
        String fingerprint = digest(
                rest + " " + partition.ranks() + (partition.scheme() instanceof Scheme.WithHalo),
                IntStream.concat(
                                IntStream.range(0, partition.cells()).map(partition::patchOf),
                                IntStream.range(0, partition.patchCells().count())
                                        .map(partition::rankOfPatch))
                        .toArray());
        Map<String, String> shown = new LinkedHashMap<>(values);
        shown.remove("ranks");
        return new Entry(
                index,
                shown,
                fingerprint,
                partition.ranks(),
                nodes,
                nodes * size - partition.ranks() - brief.otherRanks(),
                time / cut.span().over(today.span()));
    }

    public void run(Shard part) {
        // Shuffled, so that good ones come early, both for the pruning and for a search that is stopped.
        int[] all =
                IntArrays.shuffle(IntStream.range(0, space.candidates().size()).toArray(), new Random(1));
        int[] own = IntStream.range(0, all.length)
                .filter(n -> n % part.of == part.number - 1)
                .map(n -> all[n])
                .toArray();
        synchronized (this) {
            shard = part;
            candidates = own.length;
        }
        for (int from = 0; from < own.length; from += BATCH) {
            monitor.progress("searching " + Wording.count(own.length, "candidate"), (double) from / own.length);
            Predicate<Entry> hopeless = board.hopeless();
            List<Consumer<Board>> results = Arrays.stream(own, from, Math.min(own.length, from + BATCH))
                    .parallel()
                    .mapToObj(index -> attempt(index, hopeless))
                    .toList();
            synchronized (this) {
                results.forEach(result -> result.accept(board));
            }
        }
    }

    private Consumer<Board> attempt(int index, Predicate<Entry> hopeless) {
        Map<String, String> values = space.candidates().get(index);
        try {
            Plan own = plan.with(space.scenario(values), new Monitor() {});
            Variant variant = own.variant(null);
            Cut cut = own.cut(variant);
            Legality.require(own, cut, brief.room(own.ranksPerNode(variant)));
            Entry bound = entry(index, values, own, variant, cut, own.leastTime(variant, cut));
            if (hopeless.test(bound)) {
                return results -> results.count(0, 1);
            }
            Entry entry = bound.taking(board.timeOf(bound.fingerprint())
                    .orElseGet(
                            () -> own.prepare(variant, cut).time() / cut.span().over(today.span())));
            return results -> {
                results.list(entry);
                results.count(1, 0);
            };
        } catch (BadInputException refusal) {
            return results -> results.refuse(new Ranking.Refusal(
                    String.valueOf(refusal.getMessage()).replaceFirst("^\\S+: (?:[\\w. ]+: )?", ""), 1));
        }
    }

    /** Takes in the JSON of all the shards of this search. */
    public synchronized void merge(List<InputFile> files) {
        candidates = Shards.merge(files, identity, board);
    }

    private OptionalDouble years() {
        return today.span().stepLength().stream()
                .map(step -> step * today.span().steps() / SECONDS_A_YEAR)
                .findFirst();
    }

    /** What has been found so far. Any thread may ask. */
    public synchronized Ranking ranking() {
        return board.ranking(plan.name(), years(), baseline, identity, shard.toString(), candidates);
    }

    /** Partitions an entry again. This time, its warnings are heard. */
    public Cut cut(Entry entry) {
        Plan own = plan.with(space.scenario(space.candidates().get(entry.index())), monitor);
        Cut cut = own.cut(own.variant(null));
        Legality.warnOfMask(own, cut);
        return cut;
    }
}
