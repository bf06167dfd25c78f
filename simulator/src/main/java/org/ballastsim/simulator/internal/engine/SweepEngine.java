package org.ballastsim.simulator.internal.engine;

import java.util.HashMap;
import java.util.Map;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.replay.StepCursor;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.jspecify.annotations.Nullable;

/**
 * Advances all ranks through one step, then all through the next. A rank's times depend only on earlier steps, its own
 * and its senders', so no queue is needed as long as ranks share no link.
 */
final class SweepEngine {
    private final StepCursor cursor;
    private final CostModel costs;
    private final Timeline timeline;
    private final long[] entry;
    private final long[] now;
    private final long[] wireFree;

    private final Map<Exchange, ExchangeSweep> lasting = new HashMap<>();
    private final Map<Exchange, ExchangeSweep> passing = new HashMap<>();

    /** The sweep of collectives. It is made on first use, since many schedules have none. */
    private @Nullable CollectiveSweep collectives;

    private int timeStep;
    private long works;
    private long posts;

    SweepEngine(Schedule schedule, Machine machine, Timeline timeline) {
        this.timeline = timeline;
        cursor = new StepCursor(schedule);
        costs = new CostModel(machine);
        entry = new long[schedule.ranks()];
        now = new long[schedule.ranks()];
        wireFree = new long[schedule.ranks()];
    }

    /** Gives each rank's finish time. */
    long[] run() {
        for (Step step = cursor.next(); step != null; step = cursor.next()) {
            if (cursor.timeStep() != timeStep) {
                timeStep = cursor.timeStep();
                passing.values().removeIf(exchange -> !exchange.isOpen());
            }
            System.arraycopy(now, 0, entry, 0, now.length);
            advance(step);
            timeline.record(step, timeStep, entry, now);
        }
        return now;
    }

    private void advance(Step step) {
        if (step instanceof Step.Work work) {
            work(work);
        } else if (step instanceof Step.Post post) {
            sweepOf(post.exchange()).post(entry, now, wireFree, posts);
        } else if (step instanceof Step.Await await) {
            sweepOf(await.exchange()).await(now);
        } else {
            if (collectives == null) {
                collectives = new CollectiveSweep(costs, now, wireFree, timeline::within);
            }
            collectives.run((Step.Collective) step, posts);
        }
        posts += step.sent().size();
    }

    private void work(Step.Work work) {
        boolean noisy = costs.disturbsWork();
        for (int rank = 0; rank < now.length; rank++) {
            now[rank] =
                    Math.addExact(now[rank], noisy ? costs.work(work, rank, now[rank], works) : work.picoseconds(rank));
        }
        works++;
    }

    private ExchangeSweep sweepOf(Exchange exchange) {
        boolean lasts = !cursor.varies() || lasting.containsKey(exchange);
        return (lasts && !passing.containsKey(exchange) ? lasting : passing)
                .computeIfAbsent(exchange, e -> new ExchangeSweep(e, costs));
    }
}
