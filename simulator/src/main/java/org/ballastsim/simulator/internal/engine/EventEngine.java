package org.ballastsim.simulator.internal.engine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongHeapIndirectPriorityQueue;
import java.util.Objects;
import java.util.stream.IntStream;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.jspecify.annotations.Nullable;

/**
 * A discrete-event simulation. A rank runs on its own until it is about to post, which is the only thing that others
 * can see; then it queues, so that posts happen in order of time. A rank whose messages have not all been sent sleeps
 * until the last sender wakes it. Messages that share a link take their turns in the same order of time.
 */
final class EventEngine {
    private final CostModel costs;
    private final ActionWindow window;
    private final long[] now;
    private final boolean sharesLinks;
    private final Wires wires;
    private final LongHeapIndirectPriorityQueue posts;

    /** The last action that each rank has done. */
    private final @Nullable Action[] behind;

    /** The mail that each sleeping rank waits for. */
    private final @Nullable PendingMessages[] awaited;

    private final IntArrayList runnable = new IntArrayList();

    /** Ranks at the front of the window. Holding them changes no time, as long as ranks share no link. */
    private final IntArrayList held = new IntArrayList();

    EventEngine(Schedule schedule, Machine machine, Timeline timeline) {
        int ranks = schedule.ranks();
        costs = new CostModel(machine);
        window = new ActionWindow(schedule, costs, timeline);
        sharesLinks = machine.sharesLinks();
        now = new long[ranks];

        posts = new LongHeapIndirectPriorityQueue(now, ranks);
        behind = new Action[ranks];
        awaited = new PendingMessages[ranks];
        wires = new Wires(ranks, machine, costs, this::wake);
    }

    /** Gives each rank's finish time. */
    long[] run() {
        IntStream.range(0, now.length).forEach(runnable::add);
        while (!runnable.isEmpty() || !posts.isEmpty() || wires.hasTurn()) {
            if (!runnable.isEmpty()) {
                resume(runnable.popInt());
            } else if (!posts.isEmpty() && now[posts.first()] - costs.call() <= wires.nextTurn()) {
                // Less the call: a rank that has entered may already have released a message that waited for it.
                post(posts.dequeue());
            } else {
                wires.takeTurn();
            }
        }
        return window.times();
    }

    private void resume(int rank) {
        for (Action action = window.after(behind[rank]); action != null; action = window.after(action)) {
            var clock = new Clock(now[rank]);
            switch (action.kind) {
                case WORK -> clock.spend(costs.work((Step.Work) action.step, rank, now[rank], action.serial));
                case CALL -> clock.spend(costs.call());
                case POST -> {
                    posts.enqueue(rank);
                    return;
                }
                case AWAIT -> {
                    PendingMessages mail = Objects.requireNonNull(action.mail);
                    if (!mail.isComplete(rank)) {
                        awaited[rank] = mail;
                        return;
                    }
                    mail.await(rank, clock, costs);
                }
            }
            leave(action, rank, clock);
        }
        if (window.isFull() && sharesLinks) {
            // Its next message may be due before others', so it queues, and is let on when it is the earliest.
            posts.enqueue(rank);
        } else if (window.isFull()) {
            held.add(rank);
        }
    }

    private void post(int rank) {
        Action action = window.after(behind[rank]);
        runnable.add(rank);
        if (action == null && window.isFull()) {
            window.widen();
        }
        if (action == null || action.kind != Action.Kind.POST) {
            return;
        }
        PendingMessages mail = Objects.requireNonNull(action.mail);
        var clock = new Clock(now[rank]);
        // A rank enters an exchange before it pays the call, and a round when it gets there.
        mail.post(rank, now[rank] - (action.step instanceof Step.Post ? costs.call() : 0), clock, costs);
        wires.posted(mail, rank);
        leave(action, rank, clock);
    }

    private void wake(PendingMessages mail, int rank) {
        if (mail.equals(awaited[rank])) {
            awaited[rank] = null;
            runnable.add(rank);
        }
    }

    private void leave(Action action, int rank, Clock clock) {
        now[rank] = clock.now();
        behind[rank] = action;
        if (window.leave(action, rank, clock.now()) && !window.isFull()) {
            runnable.addAll(held);
            held.clear();
        }
    }
}
