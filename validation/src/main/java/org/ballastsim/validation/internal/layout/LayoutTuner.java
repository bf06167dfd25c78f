package org.ballastsim.validation.internal.layout;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ballastsim.formats.internal.text.InputFile;
import org.ballastsim.models.internal.pack.coupled.CountRule;
import org.ballastsim.models.internal.pack.coupled.CoupledCase;
import org.ballastsim.models.internal.pack.coupled.CoupledCases;
import org.ballastsim.models.internal.pack.coupled.Slot;
import org.ballastsim.models.internal.pack.coupled.Timing;
import org.ballastsim.scenarios.internal.range.Interval;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.limit.Limits;
import org.ballastsim.validation.internal.fit.Calibration;

/** From the runs of a coupled model to the best layout on so many nodes: it fits each component's law, and searches. */
public final class LayoutTuner {
    /**
     * The entries of the driver's order that the search for the whole budget may replay, and that for a point of the
     * curve.
     */
    private static final long EFFORT = 400_000_000;

    private static final long EFFORT_FOR_THE_CURVE = 40_000_000;
    /** A law is said to fit poorly beyond this scatter, if it has this share of the run. */
    private static final double POOR_FIT = 0.2;

    private static final int POINTS = 10;

    /** A new layout has to be so many times as fast as one of the user's own. */
    private static final double WORTH_A_CHANGE = 1.01;

    /**
     * What the user asks for.
     *
     * @param budget has a count of nodes or of ranks, or is empty for today's nodes
     * @param counts the lists of those that some components may have
     * @param node the size of a node, for settings that do not state it
     */
    public record Request(Map<String, Integer> budget, Map<String, String> counts, NodeSize node) {}

    /** The ranks on a node, and whether the user has given them. */
    public record NodeSize(int ranks, boolean isGiven) {}

    private final CoupledCases cases;
    private final CoupledCase today;
    private final CoupledFit fit;
    private final LayoutChoices choices;
    private final List<String> assumptions;
    private final int ranksPerNode;
    private final double days;

    private LayoutTuner(CoupledCases cases, Request request) {
        this.cases = cases;
        today = cases.today();
        if (cases.timed().isEmpty()) {
            throw InputFile.of(today.source())
                    .error("none of the runs has timers, so nothing tells how long the components take;"
                            + " run it for a few days first");
        }
        fit = new CoupledFit(cases, cases.timed());
        assumptions = new ArrayList<>(cases.assumptions());
        OptionalInt stated = today.settings().ranksPerNode();
        ranksPerNode = request.node.isGiven ? request.node.ranks : stated.orElse(request.node.ranks);
        if (stated.isEmpty() && !request.node.isGiven) {
            assumptions.add(
                    "A node is taken to hold " + Wording.count(ranksPerNode, "rank") + "; --machine changes that.");
        }
        if (ranksPerNode > stated.orElse(ranksPerNode)) {
            throw new BadInputException(
                    "--machine: its nodes have " + ranksPerNode + " ranks, and the case allows " + stated.getAsInt());
        }
        choices = new LayoutChoices(cases, fit, request.counts, ranksPerNode);
        days = today.days(cases.timed().get(0).days(1));
    }

    public static LayoutTuning tune(CoupledCases cases, Request request) {
        return new LayoutTuner(cases, request).tune(request);
    }

    private LayoutTuning tune(Request request) {
        boolean knowsNodes = today.settings().ranksPerNode().isPresent()
                || request.node.isGiven
                || request.budget.containsKey("nodes");
        int ranks = Limits.ranks(
                request.budget.containsKey("ranks")
                        ? request.budget.get("ranks")
                        : knowsNodes
                                ? (double) request.budget.getOrDefault("nodes", choices.nodes(today.layout()))
                                        * ranksPerNode
                                : choices.ranks(today.layout()),
                InputFile.of(today.source()).line(0));
        List<LayoutChoices.Best> found = sizes(ranks)
                .parallel()
                .mapToObj(size -> choices.best(size, size == ranks ? EFFORT : EFFORT_FOR_THE_CURVE))
                .flatMap(Optional::stream)
                .toList();
        if (found.isEmpty()) {
            throw new BadInputException("no layout with the allowed counts fits on " + Wording.count(ranks, "rank"));
        }
        List<Map<String, Slot>> curve =
                curve(found.stream().map(LayoutChoices.Best::layout).toList(), ranks, request.counts);
        Map<String, Slot> best = curve.get(curve.size() - 1);
        Optional<Map.Entry<Map<String, Slot>, String>> next = next(best);
        addAssumptions(request.counts);
        Map<String, Map<String, Slot>> offered = new LinkedHashMap<>(Map.of("best found", best));
        offered.put("cheapest found", curve.get(0));
        next.ifPresent(run -> offered.put("to run next", run.getKey()));
        List<Slot> now = fit.slots(today.layout());
        List<Slot> then = fit.slots(best);
        return new LayoutTuning(
                cases.all().stream().map(this::run).toList(),
                IntStream.range(0, now.size())
                        .mapToObj(n -> {
                            TimeLaw law = fit.laws().get(n);
                            return new LayoutTuning.Law(
                                    law, law.time(now.get(n)), law.time(then.get(n)), law.range(then.get(n)));
                        })
                        .toList(),
                offer(best),
                curve.stream().map(this::offer).toList(),
                found.get(found.size() - 1).tolerance(),
                next.map(run -> Map.entry(offer(run.getKey()), run.getValue())),
                assumptions,
                new CoupledScenario(cases, Optional.of(fit), OptionalInt.of(ranksPerNode), offered));
    }

    /** Whole nodes in equal ratios, from half of the smallest run up to the budget. */
    private IntStream sizes(int ranks) {
        double least = Math.min(ranks, choices.smallestRun() / 2.0);
        return IntStream.rangeClosed(0, POINTS)
                .map(n -> Math.min(
                        ranks,
                        ranksPerNode
                                * (int) Math.ceil(least * Math.pow(ranks / least, (double) n / POINTS) / ranksPerNode)))
                .distinct();
    }

    /**
     * The layouts that are each faster than all that cost less. The user's own are among them where they are as good.
     */
    private List<Map<String, Slot>> curve(List<Map<String, Slot>> found, int ranks, Map<String, String> counts) {
        List<Map<String, Slot>> own = cases.all().stream()
                .map(CoupledCase::layout)
                .filter(layout -> choices.ranks(layout) <= ranks
                        && counts.entrySet().stream()
                                .allMatch(list -> CountRule.ANY
                                        .limitedTo(list.getValue())
                                        .allows()
                                        .test(Objects.requireNonNull(layout.get(list.getKey()))
                                                .ranks())))
                .toList();
        ToDoubleFunction<Map<String, Slot>> time =
                layout -> fit.time(layout) * (own.contains(layout) ? 1 : WORTH_A_CHANGE);
        Deque<Map<String, Slot>> curve = new ArrayDeque<>();
        Stream.concat(own.stream(), found.stream())
                .sorted(Comparator.<Map<String, Slot>>comparingDouble(
                        layout -> choices.nodes(layout) * time.applyAsDouble(layout)))
                .forEach(layout -> {
                    if (curve.isEmpty()
                            || time.applyAsDouble(layout) < time.applyAsDouble(curve.getLast()) * (1 - 1e-9)) {
                        curve.add(layout);
                    }
                });
        return List.copyOf(curve);
    }

    /** A second count for the laws that rest on one tells most. Failing that, the best layout should prove itself. */
    private Optional<Map.Entry<Map<String, Slot>, String>> next(Map<String, Slot> best) {
        List<Slot> slots = fit.slots(best);
        int slowest = IntStream.range(0, slots.size())
                .boxed()
                .max(Comparator.comparingDouble(n -> fit.laws().get(n).time(slots.get(n))))
                .orElseThrow();
        TimeLaw law = fit.laws().get(slowest);
        Optional<Map<String, Slot>> smaller = law.isAssumed()
                        && law.most() > 1
                        && Math.abs(law.doublingsBeyond(slots.get(slowest).ranks())) < 0.5
                ? choices.best(ranksPerNode * Math.max(1, choices.nodes(best) / 2), EFFORT_FOR_THE_CURVE)
                        .map(LayoutChoices.Best::layout)
                        .filter(layout -> ranAs(layout).isEmpty())
                : Optional.empty();
        return smaller.map(layout -> Map.entry(layout, "it gives the laws a second count, at half the nodes"))
                .or(() -> Optional.of(Map.entry(best, "no run has had this layout"))
                        .filter(any -> ranAs(best).isEmpty()));
    }

    private void addAssumptions(Map<String, String> counts) {
        List<String> assumed = fit.laws().stream()
                .filter(law -> law.isAssumed() && law.most() > 1)
                .map(TimeLaw::component)
                .toList();
        if (!assumed.isEmpty()) {
            assumptions.add("Only one count has run for " + Wording.list(assumed) + ", so "
                    + Math.round(100 * TimeLaw.USUAL_SERIAL_SHARE)
                    + "% of that time is taken to stay on any number of ranks.");
        }
        fit.laws().stream()
                .filter(law -> law.scatter() > POOR_FIT
                        && law.time(Objects.requireNonNull(today.layout().get(law.component())))
                                > POOR_FIT * fit.time(today.layout()))
                .forEach(law -> assumptions.add(
                        "The times of " + law.component() + " scatter by " + Math.round(100 * law.scatter())
                                + "% round its law; leave out runs that were disturbed, or had other physics."));
        List<String> free = fit.laws().stream()
                .filter(law -> law.most() > 1)
                .map(TimeLaw::component)
                .filter(name -> !counts.containsKey(name)
                        && !today.settings().counts(name).isSparse())
                .toList();
        if (!free.isEmpty()) {
            assumptions.add("Any count is taken to suit " + Wording.list(free) + "; --counts " + free.get(0)
                    + "=LIST limits that.");
        }
        assumptions.add(String.format(
                Locale.ROOT,
                "The runs took %.3f times what their components' times explain, and so will others.",
                fit.factor()));
    }

    private List<CoupledCase> ranAs(Map<String, Slot> layout) {
        return cases.timed().stream()
                .filter(run -> fit.slots(run.layout()).equals(fit.slots(layout)))
                .toList();
    }

    /** The mean seconds for a day of the runs that had a layout. */
    private OptionalDouble measured(Map<String, Slot> layout) {
        return ranAs(layout).stream()
                .map(run -> run.timing().orElseThrow())
                .mapToDouble(timing -> timing.total() / timing.days())
                .average();
    }

    private LayoutTuning.Layout layout(Map<String, Slot> layout, double length, double time, Interval range) {
        return new LayoutTuning.Layout(
                layout.entrySet().stream()
                        .filter(own -> fit.clocks().names().contains(own.getKey()))
                        .map(own -> new LayoutTuning.Share(
                                own.getKey(),
                                own.getValue().ranks(),
                                own.getValue().threads(),
                                own.getValue().first(),
                                own.getValue().stride()))
                        .toList(),
                choices.ranks(layout),
                choices.nodes(layout),
                length,
                length * time,
                range.times(length));
    }

    private LayoutTuning.Run run(CoupledCase one) {
        double length = one.days(days);
        List<CoupledCase> others = cases.timed().stream()
                .filter(other -> !other.name().equals(one.name()))
                .toList();
        return new LayoutTuning.Run(
                one.name(),
                layout(one.layout(), length, fit.time(one.layout()), fit.range(one.layout())),
                CoupledScenario.steps(length, cases.sequence()),
                one.timing().stream().mapToDouble(Timing::total).findFirst(),
                one.timing()
                        .filter(any -> !others.isEmpty())
                        .map(any -> new CoupledFit(cases, others))
                        .map(rest -> new Calibration.Forecast(
                                length * rest.time(one.layout()),
                                rest.range(one.layout()).times(length))));
    }

    /** A gain is that of two measurements where both layouts have run, and otherwise that of two predictions. */
    private LayoutTuning.Offer offer(Map<String, Slot> layout) {
        OptionalDouble measured = measured(layout);
        OptionalDouble now = measured(today.layout());
        boolean same = fit.slots(layout).equals(fit.slots(today.layout()));
        boolean both = measured.isPresent() && now.isPresent();
        double time = both ? measured.getAsDouble() : fit.time(layout);
        double speedup = (both ? now.getAsDouble() : fit.time(today.layout())) / time;
        List<Slot> slots = fit.slots(layout);
        List<String> cautions = IntStream.range(0, slots.size())
                .filter(n ->
                        Math.abs(fit.laws().get(n).doublingsBeyond(slots.get(n).ranks())) >= 1)
                .mapToObj(n -> {
                    TimeLaw law = fit.laws().get(n);
                    return law.component() + " has "
                            + Wording.count(slots.get(n).ranks(), "rank") + ", and has run only on "
                            + Wording.number(law.fewest())
                            + (law.isAssumed() ? "" : " to " + Wording.number(law.most()))
                            + ", so its time is extrapolated far.";
                })
                .toList();
        Map<String, Slot> whole = new LinkedHashMap<>(today.layout());
        whole.replaceAll((name, slot) -> layout.getOrDefault(name, slot.at(0, 1)));
        return new LayoutTuning.Offer(
                layout(layout, days, time, both ? Interval.around(time, fit.noise()) : fit.range(layout)),
                speedup,
                both
                        ? Interval.around(speedup, same ? 0 : Math.sqrt(2) * fit.noise())
                        : fit.gain(layout, today.layout()),
                cases.all().stream()
                        .filter(run -> fit.slots(run.layout()).equals(slots))
                        .map(CoupledCase::name)
                        .findFirst(),
                both,
                today.settings().with(whole),
                cautions);
    }
}
