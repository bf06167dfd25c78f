package org.ballastsim.patterns.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.ballastsim.simulator.schedule.Exchange;
import org.ballastsim.simulator.schedule.Label;
import org.ballastsim.simulator.schedule.Part;
import org.ballastsim.simulator.schedule.Step;

/**
 * Turns items into the parts of a schedule. An overlapped exchange is left open until the next compute phase, which may
 * be in the next repeat or the next time step; so a loop's first turn can differ from its others.
 */
final class Weaving {
    /** An exchange that has been posted, perhaps in the time step before. */
    private record Open(Item.Leaf leaf, int stepsAgo) {}

    private final Stage stage;
    private final Map<Item.Leaf, List<Part>> expanded = new HashMap<>();
    private final Map<List<Object>, List<List<Part>>> splits = new HashMap<>();
    private final Map<Item.Leaf, IntFunction<Exchange>> exchanges = new HashMap<>();
    private List<Open> open = List.of();

    Weaving(Stage stage) {
        this.stage = stage;
    }

    List<Part> run(List<Item> items, int steps) {
        List<Part> first = weave(items);
        if (open.isEmpty()) {
            return first;
        }
        open = open.stream().map(exchange -> new Open(exchange.leaf(), 1)).toList();
        List<Part> later = weave(items);
        return List.of(
                new Part.During(0, 1, first),
                new Part.During(1, steps, later),
                new Part.During(steps - 1, steps, awaitAll()));
    }

    private List<Part> weave(List<Item> items) {
        List<Part> parts = new ArrayList<>();
        items.forEach(item -> parts.addAll(item instanceof Item.Loop loop ? loop(loop) : leaf((Item.Leaf) item)));
        return parts;
    }

    private List<Part> loop(Item.Loop loop) {
        List<Part> parts = new ArrayList<>();
        if (loop.repeat() == 0) {
            List<Open> before = open;
            weave(loop.items());
            open = before;
        } else if (loop.every() > 1
                && loop.has(phase -> phase.computes() || phase.twist().overlapped())) {
            // Nothing can stay open into, or out of, what runs only in some steps.
            parts.addAll(awaitAll());
            List<Part> inside = new ArrayList<>(loop(new Item.Loop(loop.repeat(), 1, loop.items())));
            inside.addAll(awaitAll());
            addLoop(parts, 1, loop.every(), inside);
        } else {
            int left = loop.repeat();
            while (left > 0) {
                List<Open> before = open;
                List<Part> turn = weave(loop.items());
                int alike = open.equals(before) ? left : 1;
                addLoop(parts, alike, loop.every(), turn);
                left -= alike;
            }
        }
        return parts;
    }

    private static void addLoop(List<Part> parts, int repeat, int every, List<Part> body) {
        if (!body.isEmpty()) {
            parts.add(new Part.Loop(repeat, every, body));
        }
    }

    private List<Part> leaf(Item.Leaf leaf) {
        List<Part> parts = new ArrayList<>();
        if (leaf.phase().twist().overlapped()) {
            if (open.stream().anyMatch(other -> other.leaf().equals(leaf))) {
                parts.addAll(awaitAll());
            }
            parts.addAll(half(new Open(leaf, 0), Step.Post::new));
            open = Stream.concat(open.stream(), Stream.of(new Open(leaf, 0))).toList();
        } else if (leaf.phase().computes() && !open.isEmpty()) {
            List<Item.Leaf> pending = open.stream().map(Open::leaf).toList();
            List<List<Part>> halves = splits.computeIfAbsent(List.of(leaf, pending), key -> stage.split(leaf, pending));
            parts.addAll(halves.get(0));
            parts.addAll(awaitAll());
            parts.addAll(halves.get(1));
        } else {
            parts.addAll(whole(leaf));
        }
        return parts;
    }

    private List<Part> whole(Item.Leaf leaf) {
        return expanded.computeIfAbsent(leaf, stage::expand);
    }

    private List<Part> awaitAll() {
        List<Part> parts = open.stream()
                .flatMap(exchange -> half(exchange, Step.Await::new).stream())
                .toList();
        open = List.of();
        return parts;
    }

    private List<Part> half(Open exchange, BiFunction<Label, Exchange, Step> make) {
        List<Part> whole = whole(exchange.leaf());
        IntFunction<Exchange> inStep = exchanges.computeIfAbsent(exchange.leaf(), leaf -> remembered(whole));
        Label label = Stage.labelOf(exchange.leaf().phase());
        return Part.perStep(
                Stage.varies(whole),
                step -> List.of(make.apply(label, inStep.apply(Math.max(0, step - exchange.stepsAgo())))));
    }

    /** An await has to name the very exchange that was posted, in this time step or the last. */
    private static IntFunction<Exchange> remembered(List<Part> whole) {
        Map<Integer, Exchange> recent = new HashMap<>();
        return step -> {
            recent.keySet().removeIf(other -> Math.abs(other - step) > 1);
            return recent.computeIfAbsent(step, key -> Stage.exchangeIn(whole, step));
        };
    }
}
