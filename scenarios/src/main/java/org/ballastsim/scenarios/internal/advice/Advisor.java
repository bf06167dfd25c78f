package org.ballastsim.scenarios.internal.advice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.tree.YamlWriter;
import org.ballastsim.patterns.internal.change.ChangeSpec;
import org.ballastsim.patterns.internal.change.Changes;
import org.ballastsim.patterns.internal.change.Proposals;
import org.ballastsim.patterns.internal.script.Phase;
import org.ballastsim.patterns.internal.script.PhaseSite;
import org.ballastsim.scenarios.internal.document.Documents;
import org.ballastsim.scenarios.internal.range.FitRange;
import org.ballastsim.scenarios.internal.range.Sensitivity;
import org.ballastsim.scenarios.internal.run.ChangeSummary;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.scenarios.internal.run.PreparedRun;
import org.ballastsim.scenarios.internal.simulation.StudyRunner;
import org.ballastsim.scenarios.internal.spec.MeasuredSpec;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.analysis.Efficiency;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.replay.StepCounts;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/** Tries every change that applies to a variant, on the partition that it has, and then combines the best. */
public final class Advisor {
    /** A change joins the combination only if it saves this share of today's time. */
    private static final double WORTH_ADDING = Advice.MATTERS;

    /** A collective with more rounds than this is a ring or the like, since no tree is so deep. */
    private static final int MANY_ROUNDS = 64;

    private static final Comparator<ChangeTrial> FASTEST =
            Comparator.comparingDouble(trial -> trial.time().mean());

    private final StudyRunner runner;
    private final PreparedRun prepared;
    private final PartitionedVariant base;
    private final Map<String, Optional<ChangeTrial>> tried = new ConcurrentHashMap<>();
    private final Map<String, String> refusals = new ConcurrentHashMap<>();
    private final ChangeTrial today;

    private Advisor(StudyRunner runner, PreparedRun prepared) {
        this.runner = runner;
        this.prepared = prepared;
        // A placement from a file is read once. An optimised one is found anew for each trial, as compare would.
        VariantSpec own = prepared.partitioned().variant();
        VariantSpec settled = own.layout().optimisesPlacement() ? own : prepared.withItsPlacement();
        base = prepared.partitioned()
                .with(settled)
                .with(prepared.partitioned().builder().keeping(prepared.script()));
        if (own.layout().partitioner().simulates()) {
            runner.log()
                    .warning(own.layout().partitioner().options().place()
                            + ": the changes are tried on today's partition; compare tunes"
                            + " one for each, and may find a larger gain");
        }
        if (own.isCoupled()) {
            runner.log()
                    .warning("no change is tried within a component; advise on its own scenario, and"
                            + " name the result as its variant here");
        }
        today = run("today", prepare(List.of()), runner.progress("simulating", prepared));
    }

    public static Advice advise(StudyRunner runner, VariantSpec variant) {
        return runner.guarded(() -> new Advisor(runner, runner.builder().prepare(variant)).advise(variant));
    }

    private PreparedRun prepare(List<ChangeSpec> changes) {
        return runner.builder().prepare(base.with(base.variant().withScript(prepared.script(), changes)));
    }

    private Advice advise(VariantSpec variant) {
        var proposals = new Proposals(prepared.script(), base.scope());
        List<List<ChangeSpec>> candidates = proposals.changes(site -> masks(site, variant));
        List<ChangeSpec> bounds = proposals.bounds();
        List<ChangeSpec> singles = Stream.concat(candidates.stream().flatMap(List::stream), bounds.stream())
                .toList();
        inParallel(Stream.concat(candidates.stream(), bounds.stream().map(List::of))
                .toList());
        List<String> skipped = singles.stream()
                .map(ChangeSpec::toString)
                .filter(refusals::containsKey)
                .map(title -> title + ": " + refusals.get(title))
                .toList();
        List<List<ChangeTrial>> ranked = candidates.stream()
                .map(alternatives -> fastestFirst(alternatives.stream()
                        .flatMap(change -> tried.getOrDefault(change.toString(), Optional.empty()).stream())))
                .filter(trials -> !trials.isEmpty())
                .sorted(Comparator.comparing(trials -> trials.get(0), FASTEST))
                .toList();
        Stream<ChangeTrial> machines = Arrays.stream(Link.Cost.values())
                .parallel()
                .map(cost -> {
                    String title = cost == Link.Cost.BANDWIDTH
                            ? "unlimited bandwidth"
                            : "no " + cost.name().toLowerCase(Locale.ROOT);
                    return run(title, prepare(List.of()).on(prepared.machine().without(cost)), done -> {});
                });
        List<ChangeTrial> limits = fastestFirst(Stream.concat(
                bounds.stream().flatMap(change -> attempt(List.of(change)).stream()), machines.toList().stream()));
        ChangeTrial best = combine(ranked);
        ChangeSummary summary = prepare(best.changes()).summary();
        String yaml = yaml(variant, best.changes());
        Stream<ChangeTrial> shown =
                Stream.concat(Stream.of(today, best), ranked.stream().map(trials -> trials.get(0)));
        return new Advice(
                runner.scenario().name(), prepared, today, ranked, limits, best, summary, yaml, skipped, ranges(shown));
    }

    private Map<String, FitRange> ranges(Stream<ChangeTrial> trials) {
        Map<String, FitRange> ranges = new HashMap<>();
        runner.ranges().ifPresent(fit -> {
            Sensitivity now = fit.sensitivity(prepare(List.of()));
            trials.forEach(trial -> ranges.computeIfAbsent(
                    trial.title(),
                    title -> fit.range(
                            fit.sensitivity(prepare(trial.changes())),
                            now,
                            Efficiency.ratio(today.time().mean(), trial.time().mean()))));
        });
        return ranges;
    }

    private static List<ChangeTrial> fastestFirst(Stream<ChangeTrial> trials) {
        return trials.sorted(FASTEST).toList();
    }

    private void inParallel(List<List<ChangeSpec>> proposals) {
        DoubleConsumer progress = runner.progress("trying changes to", prepared);
        double[] done = new double[proposals.size()];
        progress.accept(0);
        IntStream.range(0, done.length)
                .parallel()
                .forEach(n -> tryInTurn(proposals.get(n), part -> {
                    synchronized (done) {
                        done[n] = Math.max(Double.MIN_NORMAL, part);
                        progress.accept(Arrays.stream(done).average().orElseThrow());
                    }
                }));
    }

    /** A wider halo costs ever more compute, so there is no use in going far beyond the best width so far. */
    private void tryInTurn(List<ChangeSpec> alternatives, DoubleConsumer progress) {

        List<ChangeTrial> trials = new ArrayList<>();
        for (int n = 0; n < alternatives.size(); n++) {
            int before = n;
            ChangeSpec change = alternatives.get(n);
            int best = trials.isEmpty()
                    ? width(change)
                    : width(Collections.min(trials, FASTEST).changes().get(0));
            if (width(change) <= 2 * best) {
                attempt(List.of(change), part -> progress.accept((before + part) / alternatives.size()))
                        .ifPresent(trials::add);
            }
        }
        progress.accept(1);
    }

    private static int width(ChangeSpec change) {
        return change.kind().name().equals("widen")
                ? Integer.parseInt(change.options().require("by").text())
                : 0;
    }

    /** A ring has a round for each rank, which takes long to simulate, and for small messages cannot win. */
    private void refuseIfHopeless(PreparedRun trial, ChangeSpec change) {
        String path = change.options().getOr("algorithm", "").text();
        double least = Picoseconds.toSeconds(
                trial.machine().least(link -> link.latency() + link.overhead() + link.receiveOverhead()));
        StepCounts.forEach(trial.schedule(), (step, runs, varies) -> {
            int rounds = step.sent().size();
            if (rounds > MANY_ROUNDS
                    && step.label().path().equals(path)
                    && runs * rounds * least
                            > today.timers().getOrDefault(path, 0.0)
                                    - today.waits().getOrDefault(path, 0.0)) {
                throw new BadInputException("its " + Wording.count(rounds, "round")
                        + " would take longer than the phase's transfer today, even if empty");
            }
        });
    }

    /** The conditions worth masking a halo with: wet, and the fields of 0 and 1 in the costs of its region. */
    private List<String> masks(PhaseSite halo, VariantSpec variant) {
        Domain domain = prepared.domain();
        Set<String> words = halo.around().stream()
                .limit(1)
                .flatMap(Phase::singles)
                .flatMap(phase -> phase.options().find("cost").stream())
                .flatMap(cost -> Documents.words(cost).stream())
                .collect(Collectors.toSet());
        Place place = variant.written().own().place();
        Stream<String> switches = variant.workload().fields().names().stream()
                .filter(words::contains)
                .filter(name -> {
                    Setting isSwitch = Setting.ofText(place, name + " == 0 or " + name + " * " + name + " == " + name);
                    Formula test = base.scope().formula(isSwitch, Quantity.ANY);
                    return Arrays.stream(test.values(0, domain.wetCells())).allMatch(holds -> holds == 1);
                });
        boolean ownsLand = prepared.partition().patchCells().total() > domain.wetCount();
        return halo.phase().options().find("where").isPresent()
                ? List.of()
                : Stream.concat(ownsLand ? Stream.of("wet") : Stream.empty(), switches)
                        .toList();
    }

    /**
     * Greedy: takes the changes in order of their savings, and keeps each that still helps. A second pass tries every
     * alternative of those kept, and none, since the best {@code by} depends on the company.
     */
    private ChangeTrial combine(List<List<ChangeTrial>> ranked) {
        DoubleConsumer progress = runner.progress("combining changes to", prepared);
        double price = WORTH_ADDING * today.time().mean();
        Comparator<ChangeTrial> worthiest = Comparator.comparingDouble(
                trial -> trial.time().mean() + price * trial.changes().size());
        ChangeTrial best = today;
        for (int n = 0; n < 2 * ranked.size(); n++) {
            progress.accept(n / (2.0 * ranked.size()));
            List<ChangeSpec> alternatives = ranked.get(n % ranked.size()).stream()
                    .map(trial -> trial.changes().get(0))
                    .toList();
            List<ChangeSpec> others = best.changes().stream()
                    .filter(change -> !alternatives.contains(change))
                    .toList();
            boolean kept = others.size() < best.changes().size();
            Stream<List<ChangeSpec>> options = alternatives.stream()
                    .limit(kept ? alternatives.size() : 1)
                    .map(change -> Stream.concat(others.stream(), Stream.of(change))
                            .sorted(Comparator.<ChangeSpec>comparingInt(entry -> Changes.ALL.indexOf(entry.kind()))
                                    .thenComparing(ChangeSpec::toString))
                            .toList());
            List<ChangeTrial> trials = Stream.concat(Stream.of(others), options).toList().parallelStream()
                    .flatMap(changes -> attempt(changes).stream())
                    .toList();
            best = Stream.concat(Stream.of(best), trials.stream())
                    .min(worthiest)
                    .orElseThrow();
        }
        return best;
    }

    /** Simulates some changes, unless that has been done. Empty if they do not apply, or not together. */
    private Optional<ChangeTrial> attempt(List<ChangeSpec> changes) {
        return attempt(changes, done -> {});
    }

    private Optional<ChangeTrial> attempt(List<ChangeSpec> changes, DoubleConsumer progress) {
        String title = changes.stream().map(ChangeSpec::toString).collect(Collectors.joining(" "));
        Optional<ChangeTrial> trial = changes.isEmpty() ? Optional.of(today) : tried.get(title);
        if (trial == null) {
            try {
                PreparedRun changed = prepare(changes);
                refuseIfHopeless(changed, changes.get(0));
                trial = Optional.of(run(title, changed, progress));
            } catch (BadInputException refusal) {
                refusals.put(title, refusal.getMessage());
                trial = Optional.empty();
            }
            tried.put(title, trial);
        }
        return trial;
    }

    private ChangeTrial run(String title, PreparedRun changed, DoubleConsumer progress) {
        StudyRunner.Timed timed = runner.time(changed, progress);
        return new ChangeTrial(
                title, changed.partitioned().variant().changes(), timed.time(), timed.timers(), timed.waits());
    }

    /** Writes the variant as it is, and a copy of it that has these changes after its own. */
    private String yaml(VariantSpec variant, List<ChangeSpec> changes) {
        Setting own = variant.written().own();
        Map<String, Object> advised =
                new LinkedHashMap<>(own.without("changes", "measured").entries());
        if (runner.scenario().document().find("measured").isPresent()) {
            // Nobody has run the advised code.
            advised.put("measured", MeasuredSpec.NONE);
        }
        advised.put(
                "changes",
                Stream.concat(variant.changes().stream(), changes.stream())
                        .map(ChangeSpec::options)
                        .toList());
        Map<Object, Object> variants = new LinkedHashMap<>();
        variants.put(Setting.ofText(own.place(), variant.name()), own.without());
        variants.put(variant.name().equals("advised") ? "advised again" : "advised", advised);
        return YamlWriter.write(Map.of("variants", variants));
    }
}
