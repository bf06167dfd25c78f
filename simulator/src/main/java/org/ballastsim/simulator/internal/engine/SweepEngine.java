package org.ballastsim.simulator.internal.engine;

import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.replay.RankRanges;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.RankSet;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.jspecify.annotations.Nullable;

/**
 * Advances all ranks through one step, then all through the next. A rank's times depend only on earlier steps, its own
 * and its senders', so no queue is needed as long as ranks share no link, and each core can take some of the ranks.
 */
final class SweepEngine {
    /**
     * A shorter loop has nothing to skip: one turn shows the state, one its return, and one is shown to the timeline.
     */
    private static final int FEWEST_TURNS = 4;

    private final Schedule schedule;
    private final CostModel costs;
    private final Timeline timeline;
    private final boolean skips;
    private final long[] entry;
    private final long[] now;
    private final long[] wireFree;
    private final Map<Exchange, ExchangeWays> lasting = new HashMap<>();
    private final Map<Exchange, ExchangeWays> passing = new HashMap<>();
    private final IdentityHashMap<Part.Varying, List<Part>> resolved = new IdentityHashMap<>();

    /** The sweep of collectives. It is made on first use, since many schedules have none. */
    private @Nullable CollectiveSweep collectives;

    private final BackgroundTimes background;

    /** For each open non-blocking collective, when the last rank started it. */
    private final Map<PhaseLabel, Long> started = new HashMap<>();

    private int timeStep;
    private int openExchanges;
    private long works;
    private long posts;

    /** How many time steps the one at hand stands for. */
    private long stepsAtOnce = 1;

    /** How many turns of the loops within a time step the one at hand stands for. */
    private long turnsAtOnce = 1;

    /** Benchmarks set the property {@code ballast.skip} to false, so that every message is simulated. */
    SweepEngine(Schedule schedule, Machine machine, Timeline timeline) {
        this.schedule = schedule;
        this.timeline = timeline;
        costs = new CostModel(machine);
        background = new BackgroundTimes(costs, schedule.ranks());
        skips = machine.noise().isSteady() && !"false".equals(System.getProperty("ballast.skip"));
        entry = new long[schedule.ranks()];
        now = new long[schedule.ranks()];
        wireFree = new long[schedule.ranks()];
    }

    /** Gives each rank's finish time. */
    long[] run() {
        SteadySteps steady = SteadySteps.of(schedule);
        int cycle = (int) steady.cycle();
        for (int from = 0; from < schedule.steps() && !schedule.body().isEmpty(); from = steady.until(from)) {
            int first = from;
            int cycles = cycle == 0 ? 0 : (steady.until(from) - from) / cycle;
            repeat(
                    cycles,
                    Timeline.Repeats.TIME_STEPS,
                    turn -> timeSteps(first + turn * cycle, first + (turn + 1) * cycle));
            timeSteps(first + cycles * cycle, steady.until(from));
        }
        return now;
    }

    private void timeSteps(int from, int to) {
        for (timeStep = from; timeStep < to; timeStep++) {
            resolved.clear();
            passing.values().removeIf(exchange -> !exchange.isOpen());
            walk(schedule.body(), false);
        }
    }

    /** {@code varies} says that these parts were made for this time step alone. */
    private void walk(List<Part> body, boolean varies) {
        for (Part part : body) {
            if (part instanceof Step step) {
                advance(step, varies);
                timeline.record(step, timeStep, entry, now);
            } else if (part instanceof Part.Loop loop && loop.runsIn(timeStep)) {
                repeat(
                        loop.body().isEmpty() ? 0 : loop.repeat(),
                        Timeline.Repeats.TURNS,
                        turn -> walk(loop.body(), varies));
            } else if (part instanceof Part.During during && timeStep >= during.from() && timeStep < during.to()) {
                walk(during.body(), varies);
            } else if (part instanceof Part.Varying varying) {
                walk(resolved.computeIfAbsent(varying, each -> each.inStep().apply(timeStep)), true);
            }
        }
    }

    /**
     * Runs the turns of a loop, which are all alike. Messages under way are state too, so none may be when it skips.
     */
    private void repeat(int turns, Timeline.Repeats repeats, IntConsumer body) {
        int turn = 0;
        if (skips && turns >= FEWEST_TURNS) {
            var recurrence = new Recurrence(now, wireFree);
            for (; turn < turns; turn++) {
                int period = openExchanges == 0 && timeline.takesWeights(repeats) ? recurrence.period(turn) : 0;
                if (period > 0) {
                    int times = (turns - turn) / period;
                    repeatAtOnce(turn, period, times, repeats, body);
                    turn += times * period;
                    break;
                }
                body.accept(turn);
            }
        }
        for (; turn < turns; turn++) {
            body.accept(turn);
        }
    }

    /** Simulates one period, which the timeline counts so many times, and moves all clocks on by the others. */
    private void repeatAtOnce(int first, int period, int times, Timeline.Repeats repeats, IntConsumer body) {
        if (times == 0) {
            return;
        }
        long start = now[0];
        weigh(repeats, weight -> Math.multiplyExact(weight, times));
        IntStream.range(first, first + period).forEach(body);
        weigh(repeats, weight -> weight / times);
        long rest = Math.multiplyExact(now[0] - start, times - 1);
        for (int rank = 0; rank < now.length; rank++) {
            now[rank] = Math.addExact(now[rank], rest);
            wireFree[rank] = Math.addExact(wireFree[rank], rest);
        }
    }

    private void weigh(Timeline.Repeats repeats, LongUnaryOperator change) {
        if (repeats == Timeline.Repeats.TIME_STEPS) {
            stepsAtOnce = change.applyAsLong(stepsAtOnce);
        } else {
            turnsAtOnce = change.applyAsLong(turnsAtOnce);
        }
        timeline.weigh(stepsAtOnce, turnsAtOnce);
    }

    /** Ranks that have no part in the step are put back to where they were. */
    private void advance(Step step, boolean varies) {
        if (step instanceof Step.Work work) {
            RankRanges.forEach(now.length, (from, to) -> work(work, from, to));
            works++;
        } else if (step instanceof Step.Post post) {
            sweepOf(post.exchange(), varies).post(entry, now, wireFree, posts++);
            openExchanges++;
        } else if (step instanceof Step.Await await) {
            sweepOf(await.exchange(), varies).await(entry, now);
            openExchanges--;
        } else if (step instanceof Step.Collective collective) {
            if (collectives == null) {
                collectives = new CollectiveSweep(costs, now, wireFree, timeline::within);
            }
            System.arraycopy(now, 0, entry, 0, now.length);
            collectives.run(collective, posts);
            posts += step.sent().size();
        } else {
            System.arraycopy(now, 0, entry, 0, now.length);
            meet(step);
        }
        RankSet ranks = step.label().ranks();
        if (!ranks.isAll()) {
            Arrays.setAll(now, rank -> ranks.contains(rank) ? now[rank] : entry[rank]);
        }
    }

    private void meet(Step step) {
        long last = Arrays.stream(step.label().ranks().select(now)).max().orElseThrow();
        if (step instanceof Step.Start) {
            started.put(step.label(), last);
            Arrays.setAll(now, rank -> Math.addExact(now[rank], costs.call()));
            openExchanges++;
        } else if (step instanceof Step.Finish finish) {
            long start = Objects.requireNonNull(started.remove(step.label()));
            long[] times = background.of(finish.collective());
            Arrays.setAll(now, rank -> Math.max(now[rank], Math.addExact(start, times[rank])));
            openExchanges--;
        } else {
            Arrays.fill(now, last);
        }
    }

    private void work(Step.Work work, int from, int to) {
        System.arraycopy(now, from, entry, from, to - from);
        boolean noisy = costs.disturbsWork();
        for (int rank = from; rank < to; rank++) {
            now[rank] =
                    Math.addExact(now[rank], noisy ? costs.work(work, rank, now[rank], works) : work.picoseconds(rank));
        }
    }

    private ExchangeWays sweepOf(Exchange exchange, boolean varies) {
        boolean lasts = !varies || lasting.containsKey(exchange);
        return (lasts && !passing.containsKey(exchange) ? lasting : passing)
                .computeIfAbsent(exchange, e -> new ExchangeWays(e, costs));
    }
}
