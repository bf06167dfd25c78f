package org.ballastsim.scenarios.internal.search;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.pack.ModelPartitioner;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.scenarios.internal.range.FitRange;
import org.ballastsim.scenarios.internal.range.Sensitivity;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.run.RarePhases;
import org.ballastsim.scenarios.internal.run.RunBuilder;
import org.ballastsim.scenarios.internal.run.RunLength;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.PartitionerSpec;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.analysis.Efficiency;

/**
 * Goes through the candidates in batches, on all cores. A batch is pruned by what the batches before it found, so the
 * result and its counts are the same on any number of them.
 */
public final class Search {
    private static final int BATCH = 16;

    /** So many candidates are bounded at a time, and then the most promising few of them are simulated. */
    private static final int WAVE = 256;

    private static final int FIRST_OF_A_WAVE = 2;

    private static final double SECONDS_A_YEAR = RunLength.DAYS_A_YEAR * 86_400;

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

    private final StudyRunner runner;
    private final PartitionedVariant today;
    private final RunBuilder withWarnings;
    private final RunBuilder builder;
    private final Budget budget;
    private final RunLength span;
    private final SearchSpace space;
    private final Candidate baseline;
    private final SearchResults results;
    private final String identity;
    private final Map<Integer, Double> todayOnItsRanks = new HashMap<>();

    private final Map<Integer, FitRange> ranges = new ConcurrentHashMap<>();
    private Shard shard = Shard.WHOLE;
    private int candidates;

    public Search(StudyRunner runner, VariantSpec variant) {
        this.runner = runner;
        Setting written = runner.scenario().document().getOr("search", "");
        if (variant.isCoupled() && written.find("vary").isEmpty()) {
            throw written.error("list what to vary, as in {vary: {components.ocn.ranks: [32, 64]}};"
                    + " ballast tune searches whole layouts");
        }
        withWarnings = runner.builder().forCandidatesOf(variant);
        builder = withWarnings.silent();
        today = withWarnings.partition(variant);
        SearchOptions options = SearchOptions.read(written, today.scope(), today.ranks());
        budget = new Budget(options, Budget.threads(variant), variant.ranksPerNode());
        variant.machine().assumedNode(today.scope()).ifPresent(runner.log()::assumption);
        if (budget.room(variant) < 1) {
            throw written.error("other_ranks leave no rank of the budget");
        }
        space = new SearchSpace(runner.scenario().reader(), written, today, budget);
        span = span(written.getOr("vary", ""));
        PreparedRun run = withWarnings.prepare(today);
        RarePhases.warn(run, runner.log()::warning);
        baseline = candidate(-1, space.valuesOf(today), today, run.time()).marked(Fingerprints.of(today));
        results = new SearchResults(options);
        identity = Fingerprints.of(
                variant.written().all() + " " + options.identity() + space.candidates() + baseline.time(), new int[0]);
    }

    /** The model time that all candidates are compared over. */
    private RunLength span(Setting vary) {
        Optional<Setting> first = vary.find("step_length")
                .flatMap(lengths -> lengths.oneOrMore().stream().findFirst());
        if (first.isEmpty() || today.length().stepLength().isPresent()) {
            return today.length();
        }
        runner.log()
                .warning(first.get().place() + ": today's steps have no step_length, so they are taken to be "
                        + first.get().text() + " long");
        return new RunLength(today.steps(), OptionalDouble.of(today.scope().amount(first.get(), Quantity.TIME)));
    }

    private Candidate candidate(int index, Map<String, String> values, PartitionedVariant partitioned, double time) {
        VariantSpec variant = partitioned.variant();

        Partition partition = partitioned.partition();

        Map<String, String> shown = new LinkedHashMap<>(values);
        shown.remove("ranks");
        if (budget.refitted(variant).isPresent()) {
            shown.put(SearchSpace.RANKS_PER_NODE, "" + variant.ranksPerNode());
        }
        return new Candidate(
                index,
                shown,
                "",
                partition.ranks(),
                budget.nodes(partition.ranks(), variant),
                budget.idleCores(partition.ranks(), variant),
                time / partitioned.length().over(span));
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
        List<Candidate> open = new ArrayList<>();
        for (int from = 0; from < own.length; from += WAVE) {
            runner.log().progress("searching " + Wording.count(own.length, "candidate"), (double) from / own.length);
            List<Candidate> wave =
                    mostPromisingFirst(bounds(Arrays.copyOfRange(own, from, Math.min(own.length, from + WAVE))));
            int first = Math.min(FIRST_OF_A_WAVE, wave.size());
            settle(wave.subList(0, first));
            open.addAll(wave.subList(first, wave.size()));
        }
        List<Candidate> rest = mostPromisingFirst(open);
        for (int done = 0; !rest.isEmpty(); done += BATCH) {
            runner.log().progress("searching those that may still win", (double) done / (done + rest.size()));
            int first = Math.min(BATCH, rest.size());
            settle(rest.subList(0, first));
            rest = withoutHopeless(rest.subList(first, rest.size()));
        }
    }

    private synchronized List<Candidate> withoutHopeless(List<Candidate> bounds) {
        List<Candidate> left =
                bounds.stream().filter(results.hopeless().negate()).toList();
        results.count(0, bounds.size() - left.size());
        return left;
    }

    /** The bounds of the legal ones among some candidates. The others are counted. */
    private List<Candidate> bounds(int[] indices) {
        List<Candidate> legal = new ArrayList<>();
        record(Arrays.stream(indices)
                .parallel()
                .mapToObj(index -> outcome(() -> {
                    Candidate bound = bound(index);
                    return all -> legal.add(bound);
                }))
                .toList());
        return legal;
    }

    /** Does some work on any core, and gives what to do with its result, or its refusal, once it is its turn. */
    private static Consumer<SearchResults> outcome(Supplier<Consumer<SearchResults>> work) {
        try {
            return work.get();
        } catch (BadInputException illegal) {
            String reason = String.valueOf(illegal.getMessage()).replaceFirst("^\\S+: (?:[\\w. ]+: )?", "");
            return all -> all.refuse(new Ranking.Refusal(reason, 1));
        }
    }

    private synchronized void record(List<Consumer<SearchResults>> outcomes) {
        outcomes.forEach(outcome -> outcome.accept(results));
    }

    private List<Candidate> mostPromisingFirst(List<Candidate> bounds) {
        return bounds.stream()
                .sorted(Comparator.comparingDouble(budget.options().goal()::of))
                .toList();
    }

    /**
     * A time that a candidate cannot beat. A model's partitioner gives one quickly; any other is left until its turn,
     * with a bound of 0.
     */
    private Candidate bound(int index) {
        VariantSpec variant = space.variant(index);
        return variant.layout().partitioner().type() instanceof ModelPartitioner
                        && variant.layout().rebalance().value().isEmpty()
                ? bound(index, builder.partition(variant))
                : new Candidate(index, Map.of(), "", 0, 0, 0, 0);
    }

    private Candidate bound(int index, PartitionedVariant partitioned) {
        Legality.require(partitioned, budget);
        return candidate(index, space.candidates().get(index), partitioned, builder.leastTime(partitioned));
    }

    private void settle(List<Candidate> bounds) {
        Predicate<Candidate> hopeless = results.hopeless();
        record(bounds.parallelStream()
                .map(bound -> outcome(() -> hopeless.test(bound) ? Search::prune : attempt(bound.index(), hopeless)))
                .toList());
    }

    private static void prune(SearchResults all) {
        all.count(0, 1);
    }

    private Consumer<SearchResults> attempt(int index, Predicate<Candidate> hopeless) {
        PartitionedVariant partitioned = builder.partition(space.variant(index));
        Candidate bound = bound(index, partitioned);
        if (hopeless.test(bound)) {
            return Search::prune;
        }
        String fingerprint = Fingerprints.of(partitioned);
        Candidate candidate = bound.marked(fingerprint)
                .taking(results.timeOf(fingerprint)
                        .orElseGet(() -> builder.prepare(partitioned).time()
                                / partitioned.length().over(span)));
        return all -> {
            all.list(candidate);
            all.count(1, 0);
        };
    }

    /** Takes in the JSON of all the shards of this search. */
    public synchronized void merge(List<InputFile> files) {
        candidates = Shards.merge(files, identity, results);
    }

    private OptionalDouble years() {
        return span.stepLength().stream()
                .map(step -> step * today.steps() / SECONDS_A_YEAR)
                .findFirst();
    }

    /** Simulates today's settings on the ranks of each candidate that is shown, to tell what those alone would gain. */
    public void splitGains() {
        Ranking ranking = ranking();
        Map<Integer, OptionalDouble> byRanks = new HashMap<>(Map.of(today.ranks(), OptionalDouble.of(baseline.time())));
        for (Candidate candidate : Stream.concat(ranking.best().stream(), ranking.tradeOff().stream())
                .toList()) {
            OptionalDouble time = byRanks.computeIfAbsent(space.ranksOffered(candidate), this::timeOfTodayOn);
            synchronized (this) {
                time.ifPresent(seconds -> todayOnItsRanks.put(candidate.index(), seconds));
            }
        }
    }

    /** Gives the candidates that are shown their ranges, if the scenario has been fitted. */
    public void addRanges() {
        Ranking ranking = ranking();
        runner.ranges().ifPresent(fit -> {
            Sensitivity now = fit.sensitivity(builder.prepare(today));
            ranges.put(baseline.index(), fit.range(now, now, OptionalDouble.of(1)));
            Stream.concat(ranking.best().stream().limit(ranking.options().top()), ranking.tradeOff().stream())
                    .distinct()
                    .forEach(candidate -> {
                        Sensitivity run = fit.sensitivity(prepare(candidate));
                        ranges.put(
                                candidate.index(),
                                fit.range(
                                        run.times(candidate.time() / run.seconds()),
                                        now,
                                        Efficiency.ratio(baseline.time(), candidate.time())));
                    });
        });
    }

    /** Makes the run of a candidate again, with no warnings. */
    public PreparedRun prepare(Candidate candidate) {
        return builder.prepare(space.variant(candidate.index()));
    }

    /**
     * Another variant's run as a candidate, with its values for the keys that are varied. Empty if it could not be one.
     */
    public Optional<Candidate> asCandidate(PreparedRun run) {
        try {
            Legality.require(run.partitioned(), budget);
        } catch (BadInputException illegal) {
            return Optional.empty();
        }
        return Optional.of(candidate(-1, space.valuesOf(run.partitioned()), run.partitioned(), run.time()));
    }

    /** Empty where today's settings cannot run on so many, as with a partition from a file. */
    private OptionalDouble timeOfTodayOn(int ranks) {
        try {
            PreparedRun run = builder.prepare(space.todayOn(ranks));
            boolean tookThem = run.partition().ranks() == ranks
                    && run.partitioned().request().options().find("file").isEmpty();
            return tookThem ? OptionalDouble.of(run.time() / run.length().over(span)) : OptionalDouble.empty();
        } catch (BadInputException refusal) {
            return OptionalDouble.empty();
        }
    }

    /** What has been found so far. Any thread may ask. */
    public synchronized Ranking ranking() {
        return results.ranking(runner.scenario().name(), years(), baseline, identity, shard.toString(), candidates)
                .with(todayOnItsRanks, ranges);
    }

    /** Partitions the best candidate again, this time with its warnings. */
    public PartitionedVariant winner() {
        Ranking ranking = ranking();
        if (ranking.best().isEmpty()) {
            throw new BadInputException("no candidate is legal: "
                    + ranking.counts().illegal().get(0).example());
        }
        PartitionedVariant partitioned =
                withWarnings.partition(space.variant(ranking.best().get(0).index()));
        PartitionerSpec partitioner = partitioned.variant().layout().partitioner();
        ModelPacks.searchRules(partitioner.type())
                .warning(partitioner.options(), Legality.widestHalo(partitioned))
                .ifPresent(runner.log()::warning);
        partitioned.check().ifPresent(check -> check.cautions().forEach(runner.log()::warning));
        return partitioned;
    }

    /** The variant that the search starts from. */
    public PartitionedVariant today() {
        return today;
    }
}
