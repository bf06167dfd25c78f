package org.ballastsim.patterns.internal.schedule;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ballastsim.simulator.internal.replay.Frequency;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.Step;

/**
 * Turns items into the parts of a schedule. An overlapped exchange is left open until the next compute phase, which may
 * be in the next repeat or the next time step; so a loop's first turn can differ from its others.
 */
final class OverlapScheduler {
    /**
     * An exchange that has been posted, perhaps in the time step before, if that is one of the steps {@code when}. */
    private record Open(LoopItem.Leaf leaf, int stepsAgo, Frequency when) {
        Open(LoopItem.Leaf leaf) {
            this(leaf, 0, new Frequency(Integer.MAX_VALUE));
        }

        Open within(LoopItem.Loop loop) {
            return new Open(leaf, stepsAgo, when.inside(1, loop.every(), loop.at()));
        }

        boolean isPostedFor(int step) {
            return when.repeats() > 0 && when.runsIn(step - stepsAgo);
        }
    }

    private final ScheduleBuilder builder;
    private final Map<LoopItem.Leaf, List<Part>> expanded = new HashMap<>();
    private final Map<List<Object>, List<List<Part>>> splits = new HashMap<>();
    private final Map<LoopItem.Leaf, IntFunction<Step>> firstSteps = new HashMap<>();
    private List<Open> open = List.of();

    OverlapScheduler(ScheduleBuilder builder) {
        this.builder = builder;
    }

    List<Part> run(List<LoopItem> items, int from, int to) {
        List<Part> first = arrange(items);
        if (open.isEmpty()) {
            return first;
        }
        open = open.stream()
                .map(exchange -> new Open(exchange.leaf(), 1, exchange.when()))
                .toList();
        List<Part> later = arrange(items);
        return List.of(
                new Part.During(from, from + 1, first),
                new Part.During(from + 1, to, later),
                new Part.During(to - 1, to, awaitAll()));
    }

    private List<Part> arrange(List<LoopItem> items) {
        List<Part> parts = new ArrayList<>();
        items.forEach(
                item -> parts.addAll(item instanceof LoopItem.Loop loop ? loop(loop) : leaf((LoopItem.Leaf) item)));
        return parts;
    }

    private List<Part> loop(LoopItem.Loop loop) {
        List<Part> parts = new ArrayList<>();
        if (loop.repeat() == 0) {
            List<Open> before = open;
            arrange(loop.items());
            open = before;
        } else if (loop.every() > 1) {
            parts.addAll(inSomeSteps(loop));
        } else {
            int left = loop.repeat();
            while (left > 0) {
                List<Open> before = open;
                List<Part> turn = arrange(loop.items());
                int alike = open.equals(before) ? left : 1;
                addLoop(parts, alike, 1, 0, turn);
                left -= alike;
            }
        }
        return parts;
    }

    /** Schedules a loop that runs only in some time steps. An await has to run in just those in which its post did. */
    private List<Part> inSomeSteps(LoopItem.Loop loop) {
        List<Part> parts = new ArrayList<>();
        var always = new LoopItem.Loop(loop.repeat(), 1, 0, loop.items());
        if (!open.isEmpty()
                && loop.items().size() == 1
                && loop.items().get(0) instanceof LoopItem.Leaf work
                && work.phase().computes()) {
            List<List<Part>> halves = halves(work);
            addLoop(parts, 1, loop.every(), loop.at(), halves.get(0));
            parts.addAll(awaitAll());
            addLoop(parts, 1, loop.every(), loop.at(), halves.get(1));
            addLoop(parts, loop.repeat() - 1, loop.every(), loop.at(), whole(work));
            return parts;
        }
        parts.addAll(await(other -> loop.has(phase ->
                phase.computes() || phase.path().equals(other.leaf().phase().path()))));
        List<Open> outside = open;
        open = List.of();
        addLoop(parts, 1, loop.every(), loop.at(), loop(always));
        open = Stream.concat(outside.stream(), open.stream().map(inside -> inside.within(loop)))
                .toList();
        return parts;
    }

    private List<List<Part>> halves(LoopItem.Leaf compute) {
        List<LoopItem.Leaf> pending = open.stream().map(Open::leaf).toList();
        return splits.computeIfAbsent(List.of(compute, pending), key -> builder.split(compute, pending));
    }

    private static void addLoop(List<Part> parts, int repeat, int every, int at, List<Part> body) {
        if (repeat > 0 && !body.isEmpty()) {
            parts.add(new Part.Loop(repeat, every, at, body));
        }
    }

    private List<Part> leaf(LoopItem.Leaf leaf) {
        List<Part> parts = new ArrayList<>();
        if (leaf.phase().modifiers().overlapped()) {
            parts.addAll(await(other -> other.leaf().equals(leaf)));
            parts.addAll(half(new Open(leaf), true));
            open = Stream.concat(open.stream(), Stream.of(new Open(leaf))).toList();
        } else if (leaf.phase().computes() && !open.isEmpty()) {
            List<List<Part>> halves = halves(leaf);
            parts.addAll(halves.get(0));
            parts.addAll(awaitAll());
            parts.addAll(halves.get(1));
        } else {
            parts.addAll(whole(leaf));
        }
        return parts;
    }

    private List<Part> whole(LoopItem.Leaf leaf) {
        return expanded.computeIfAbsent(leaf, builder::expand);
    }

    private List<Part> awaitAll() {
        return await(exchange -> true);
    }

    private List<Part> await(Predicate<Open> due) {
        List<Part> parts = open.stream()
                .filter(due)
                .flatMap(exchange -> awaitIfPosted(exchange).stream())
                .toList();
        open = open.stream().filter(due.negate()).toList();
        return parts;
    }

    private List<Part> awaitIfPosted(Open exchange) {
        List<Part> await = half(exchange, false);
        return Part.perStep(exchange.when().every() > 1, step -> exchange.isPostedFor(step) ? await : List.of());
    }

    private List<Part> half(Open exchange, boolean opens) {
        List<Part> whole = whole(exchange.leaf());
        IntFunction<Step> inStep = firstSteps.computeIfAbsent(exchange.leaf(), leaf -> remembered(whole));
        return Part.perStep(ScheduleBuilder.varies(whole), step -> {
            Step first = inStep.apply(Math.max(0, step - exchange.stepsAgo()));
            if (first instanceof Step.Collective collective) {
                return List.of(
                        opens ? new Step.Start(first.label(), collective) : new Step.Finish(first.label(), collective));
            }
            return List.of(opens ? first : new Step.Await(first.label(), ((Step.Post) first).exchange()));
        });
    }

    /** Keeps the exchanges of the last two time steps, since an await has to name the very exchange that was posted. */
    private static IntFunction<Step> remembered(List<Part> whole) {
        Map<Integer, Step> recent = new HashMap<>();
        return step -> {
            recent.keySet().removeIf(other -> Math.abs(other - step) > 1);
            return recent.computeIfAbsent(step, key -> (Step) ScheduleBuilder.firstIn(whole, step));
        };
    }
}
