package org.ballastsim.simulator.internal.engine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongHeapIndirectPriorityQueue;
import java.util.Objects;
import java.util.stream.IntStream;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.schedule.Schedule;
import org.ballastsim.simulator.schedule.Step;
import org.jspecify.annotations.Nullable;

/**
 * A discrete-event simulation. A rank runs on its own until it is about to post, which is the only thing that others
 * can see; then it queues, so that posts happen in order of time. A rank whose messages have not all been sent sleeps
 * until the last sender wakes it.
 */
final class EventEngine {
    private final Tariff tariff;
    private final ActionWindow window;
    private final long[] now;
    private final long[] wireFree;
    private final LongHeapIndirectPriorityQueue posts;

    /** The last action that each rank has done. */
    private final @Nullable Action[] behind;

    /** The mail that each sleeping rank waits for. */
    private final @Nullable Mail[] awaited;

    private final IntArrayList runnable = new IntArrayList();

    /** Ranks at the front of the window. Holding them changes no time, as long as ranks share no link. */
    private final IntArrayList held = new IntArrayList();

    EventEngine(Schedule schedule, Machine machine, Timeline timeline) {
        int ranks = schedule.ranks();
        tariff = new Tariff(machine);
        window = new ActionWindow(schedule, timeline);
        now = new long[ranks];
        wireFree = new long[ranks];
        posts = new LongHeapIndirectPriorityQueue(now, ranks);
        behind = new Action[ranks];
        awaited = new Mail[ranks];
    }

    /** Gives each rank's finish time. */
    long[] run() {
        IntStream.range(0, now.length).forEach(runnable::add);
        while (!runnable.isEmpty() || !posts.isEmpty()) {
            if (runnable.isEmpty()) {
                post(posts.dequeue());
            } else {
                resume(runnable.popInt());
            }
        }
        return window.times();
    }

    private void resume(int rank) {
        for (Action action = window.after(behind[rank]); action != null; action = window.after(action)) {
            var clock = new Clock(now[rank]);
            switch (action.kind) {
                case WORK -> clock.spend(((Step.Work) action.step).picoseconds(rank));
                case CALL -> clock.spend(tariff.call());
                case POST -> {
                    posts.enqueue(rank);
                    return;
                }
                case AWAIT -> {
                    Mail mail = Objects.requireNonNull(action.mail);
                    if (!mail.isComplete(rank)) {
                        awaited[rank] = mail;
                        return;
                    }
                    mail.await(rank, clock, tariff);
                }
            }
            leave(action, rank, clock);
        }
        if (window.isFull()) {
            held.add(rank);
        }
    }

    private void post(int rank) {
        Action action = Objects.requireNonNull(window.after(behind[rank]));
        Mail mail = Objects.requireNonNull(action.mail);
        var clock = new Clock(now[rank], wireFree[rank]);
        mail.post(rank, clock, tariff, receiver -> {
            if (mail.equals(awaited[receiver])) {
                awaited[receiver] = null;
                runnable.add(receiver);
            }
        });
        wireFree[rank] = clock.wireFree();
        leave(action, rank, clock);
        runnable.add(rank);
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
