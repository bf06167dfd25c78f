package org.ballastsim.simulator.internal.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Puts the schedule of one component on its ranks of a coupled job, under the path of the phase that runs it. */
public final class Embedding {
    private final Schedule own;
    private final PhaseLabel phase;
    private final int ranks;

    /** An await has to name the very exchange that was posted. Those of one time step alone are forgotten with it. */
    private final Map<Exchange, Exchange> exchanges = Collections.synchronizedMap(new WeakHashMap<>());

    private final Map<Step, Step> lasting = Collections.synchronizedMap(new IdentityHashMap<>());

    public Embedding(Schedule own, PhaseLabel phase, int ranks) {
        this.own = own;
        this.phase = phase;
        this.ranks = ranks;
    }

    /** The parts that go through so many of its own steps, the first of which follows from the job's step. */
    public List<Part> parts(int count, IntUnaryOperator first) {
        if (isSteady(own.body())) {
            return List.of(new Part.Loop(count, 1, inStep(own.body(), 0, false)));
        }
        return List.of(new Part.Varying(step -> IntStream.range(0, count)
                .mapToObj(n -> inStep(own.body(), first.applyAsInt(step) + n, false))
                .flatMap(List::stream)
                .toList()));
    }

    private static boolean isSteady(List<Part> body) {
        return body.stream()
                .allMatch(part -> part instanceof Step
                        || (part instanceof Part.Loop loop && loop.every() == 1 && isSteady(loop.body())));
    }

    private List<Part> inStep(List<Part> body, int timeStep, boolean varies) {
        List<Part> parts = new ArrayList<>();
        for (Part part : body) {
            if (part instanceof Step step) {
                parts.add(varies ? moved(step) : lasting.computeIfAbsent(step, this::moved));
            } else if (part instanceof Part.Loop loop && loop.runsIn(timeStep)) {
                parts.add(new Part.Loop(loop.repeat(), 1, inStep(loop.body(), timeStep, varies)));
            } else if (part instanceof Part.During during && timeStep >= during.from() && timeStep < during.to()) {
                parts.addAll(inStep(during.body(), timeStep, varies));
            } else if (part instanceof Part.Varying varying) {
                parts.addAll(inStep(varying.inStep().apply(timeStep), timeStep, true));
            }
        }
        return parts;
    }

    private Step moved(Step step) {
        RankSet some = phase.ranks();
        var label = new PhaseLabel(
                phase.path() + "/" + step.label().path(), step.label().type(), some);
        if (step instanceof Step.Work work) {
            long[] times = new long[ranks];
            IntStream.range(0, own.ranks()).forEach(n -> times[some.rank(n)] = work.picoseconds(n));
            return new Step.Work(label, times);
        } else if (step instanceof Step.Post post) {
            return new Step.Post(label, moved(post.exchange()));
        } else if (step instanceof Step.Await await) {
            return new Step.Await(label, moved(await.exchange()));
        }
        if (step instanceof Step.Start start) {
            return new Step.Start(label, moved(start.collective(), label));
        }
        return step instanceof Step.Finish finish
                ? new Step.Finish(label, moved(finish.collective(), label))
                : moved((Step.Collective) step, label);
    }

    private Step.Collective moved(Step.Collective collective, PhaseLabel label) {
        RankSet some = phase.ranks();
        return new Step.Collective(
                label,
                collective.rounds().stream()
                        .map(round -> round.among(some, ranks))
                        .toList(),
                collective.dependence().among(some));
    }

    private Exchange moved(Exchange exchange) {
        return exchanges.computeIfAbsent(exchange, any -> exchange.among(phase.ranks(), ranks));
    }
}
