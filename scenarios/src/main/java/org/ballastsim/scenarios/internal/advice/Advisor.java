package org.ballastsim.scenarios.internal.advice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleConsumer;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.patterns.internal.Phase;
import org.ballastsim.patterns.internal.Site;
import org.ballastsim.patterns.internal.change.Changes;
import org.ballastsim.patterns.internal.change.Proposals;
import org.ballastsim.scenarios.internal.Rewrite;
import org.ballastsim.scenarios.internal.Setup;
import org.ballastsim.scenarios.internal.Variant;
import org.ballastsim.scenarios.internal.Workbench;
import org.ballastsim.scenarios.internal.document.Documents;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Picoseconds;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.machine.Link;
import org.ballastsim.simulator.internal.replay.Census;

/** Tries every change that applies to a variant, on the partition that it has, and then combines the best. */
public final class Advisor {
    /** A change joins the combination only if it saves this share of today's time. */
    private static final double WORTH_ADDING = Advice.MATTERS / 2;

    /** More than any tree has. */
    private static final int MANY_ROUNDS = 64;

    private static final Comparator<Trial> FASTEST =
            Comparator.comparingDouble(trial -> trial.time().mean());

    private final Workbench bench;
    private final Setup setup;
    private final Map<String, Optional<Trial>> tried = new ConcurrentHashMap<>();
    private final Map<String, String> refusals = new ConcurrentHashMap<>();
    private final Trial today;

    private Advisor(Workbench bench, Setup setup) {
        this.bench = bench;
        this.setup = setup.forTrials();
        today = run("today", this.setup, bench.progress("simulating", setup));
    }

    public static Advice advise(Workbench bench, Variant variant) {
        return new Advisor(bench, bench.plan().prepare(variant)).advise(variant);
    }

    private Advice advise(Variant variant) {
        var proposals =
                new Proposals(setup.rewrite().after(), setup.rewrite().stage().scope());
        List<List<Setting>> candidates = proposals.changes(site -> masks(site, variant));
        List<Setting> bounds = proposals.bounds();
        List<Setting> singles = Stream.concat(candidates.stream().flatMap(List::stream), bounds.stream())
                .toList();
        inParallel(Stream.concat(candidates.stream(), bounds.stream().map(List::of))
                .toList());
        List<String> skipped = singles.stream()
                .map(Setting::toString)
                .filter(refusals::containsKey)
                .map(title -> title + ": " + refusals.get(title))
                .toList();

        List<List<Trial>> ranked = candidates.stream()
                .map(alternatives -> fastestFirst(alternatives.stream()
                        .flatMap(change -> tried.getOrDefault(change.toString(), Optional.empty()).stream())))
                .filter(trials -> !trials.isEmpty())
                .sorted(Comparator.comparing(trials -> trials.get(0), FASTEST))
                .toList();
        Stream<Trial> machines = Arrays.stream(Link.Cost.values())
                .parallel()
                .map(cost -> run(
                        cost == Link.Cost.BANDWIDTH
                                ? "unlimited bandwidth"
                                : "no " + cost.name().toLowerCase(Locale.ROOT),
                        setup.with(List.of(), setup.machine().without(cost)),
                        done -> {}));
        List<Trial> limits = fastestFirst(Stream.concat(
                bounds.stream().flatMap(change -> attempt(List.of(change)).stream()), machines.toList().stream()));
        Trial best = combine(ranked);
        Rewrite rewrite = setup.with(best.changes(), setup.machine()).rewrite();
        return new Advice(
                bench.plan().name(),
                setup,
                today,
                ranked,
                limits,
                best,
                rewrite.account(),
                yaml(
                        variant,
                        Stream.concat(variant.changes().stream(), best.changes().stream())
                                .toList()),
                skipped);
    }

    private static List<Trial> fastestFirst(Stream<Trial> trials) {
        return trials.sorted(FASTEST).toList();
    }

    private void inParallel(List<List<Setting>> proposals) {
        DoubleConsumer progress = bench.progress("trying changes to", setup);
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
    private void tryInTurn(List<Setting> alternatives, DoubleConsumer progress) {
        ToIntFunction<Setting> width = change -> change.find("widen").isPresent()
                ? Integer.parseInt(change.require("by").text())
                : 0;
        List<Trial> trials = new ArrayList<>();
        for (int n = 0; n < alternatives.size(); n++) {
            int before = n;
            Setting change = alternatives.get(n);
            if (trials.isEmpty()
                    || width.applyAsInt(change)
                            <= 2
                                    * width.applyAsInt(Collections.min(trials, FASTEST)
                                            .changes()
                                            .get(0))) {
                attempt(List.of(change), part -> progress.accept((before + part) / alternatives.size()))
                        .ifPresent(trials::add);
            }
        }
        progress.accept(1);
    }

    /** A ring has a round for each rank, which takes long to simulate, and for small messages cannot win. */
    private void refuseIfHopeless(Setup trial, Setting change) {
        String path = change.getOr("algorithm", "").text();
        double least = Picoseconds.toSeconds(
                trial.machine().least(link -> link.latency() + link.overhead() + link.receiveOverhead()));
        Census.take(trial.schedule(), (step, runs, varies) -> {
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

    /** Land, and in a region the fields of 0 and 1 that say where its compute has anything to do. */
    private List<String> masks(Site halo, Variant variant) {
        Domain domain = setup.domain();
        Set<String> words = halo.around().stream()
                .limit(1)
                .flatMap(Phase::singles)
                .flatMap(phase -> phase.options().find("cost").stream())
                .flatMap(cost -> Documents.words(cost).stream())
                .collect(Collectors.toSet());
        Stream<String> switches = variant.section("fields").keySet().stream()
                .filter(words::contains)
                .filter(name -> {
                    Formula field = setup.rewrite()
                            .stage()
                            .scope()
                            .formula(
                                    Setting.ofText(
                                            variant.own().place(),
                                            name + " == 0 or " + name + " * " + name + " == " + name),
                                    Quantity.ANY);
                    return Arrays.stream(field.values(0, domain.wetCells())).allMatch(isSwitch -> isSwitch == 1);
                });
        boolean ownsLand = setup.partition().patchCells().total() > domain.wetCount();
        return halo.phase().options().find("where").isPresent()
                ? List.of()
                : Stream.concat(ownsLand ? Stream.of("wet") : Stream.empty(), switches)
                        .toList();
    }

    /**
     * Greedy: takes the changes in order of their savings, and keeps each that still helps. A second pass tries every
     * alternative of those kept, and none, since the best {@code by} depends on the company.
     */
    private Trial combine(List<List<Trial>> ranked) {
        DoubleConsumer progress = bench.progress("combining changes to", setup);
        double price = WORTH_ADDING * today.time().mean();
        Comparator<Trial> worthiest = Comparator.comparingDouble(
                trial -> trial.time().mean() + price * trial.changes().size());
        Trial best = today;
        for (int n = 0; n < 2 * ranked.size(); n++) {
            progress.accept(n / (2.0 * ranked.size()));
            List<Setting> alternatives = ranked.get(n % ranked.size()).stream()
                    .map(trial -> trial.changes().get(0))
                    .toList();
            List<Setting> others = best.changes().stream()
                    .filter(change -> !alternatives.contains(change))
                    .toList();
            boolean kept = others.size() < best.changes().size();
            Stream<List<Setting>> options = alternatives.stream()
                    .limit(kept ? alternatives.size() : 1)
                    .map(change -> Stream.concat(others.stream(), Stream.of(change))
                            .sorted(Comparator.<Setting>comparingInt(
                                            entry -> Changes.ALL.indexOf(Changes.kindOf(entry)))
                                    .thenComparing(Setting::toString))
                            .toList());
            List<Trial> trials = Stream.concat(Stream.of(others), options).toList().parallelStream()
                    .flatMap(changes -> attempt(changes).stream())
                    .toList();
            best = Stream.concat(Stream.of(best), trials.stream())
                    .min(worthiest)
                    .orElseThrow();
        }
        return best;
    }

    /** Empty if the changes do not apply, or not together. */
    private Optional<Trial> attempt(List<Setting> changes) {
        return attempt(changes, done -> {});
    }

    private Optional<Trial> attempt(List<Setting> changes, DoubleConsumer progress) {
        String title = changes.stream().map(Setting::toString).collect(Collectors.joining(" "));
        Optional<Trial> trial = changes.isEmpty() ? Optional.of(today) : tried.get(title);
        if (trial == null) {
            try {
                Setup changed = setup.with(changes, setup.machine());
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

    private Trial run(String title, Setup changed, DoubleConsumer progress) {
        Workbench.Timed timed = bench.time(changed, progress);
        return new Trial(title, changed.rewrite().changes(), timed.time(), timed.timers(), timed.waits());
    }

    /** The variant as it is, and a copy with the changes. */
    private String yaml(Variant variant, List<Setting> changes) {
        var yaml =
                new StringBuilder("variants:\n  " + Setting.ofText(variant.own().place(), variant.name()) + ": "
                        + Setting.ofMap(variant.own().place(), variant.own().entries()) + "\n");
        yaml.append(variant.name().equals("advised") ? "  advised again:\n" : "  advised:\n");
        variant.own()
                .without("changes")
                .entries()
                .forEach((key, value) -> yaml.append("    " + key + ": " + value + "\n"));
        yaml.append(changes.isEmpty() ? "    changes: []\n" : "    changes:\n");
        changes.forEach(change -> yaml.append("      - " + change + "\n"));
        return yaml.toString();
    }
}
