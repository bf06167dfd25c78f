package org.ballastsim.simulator.internal.engine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongHeapIndirectPriorityQueue;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.ballastsim.simulator.internal.machine.Machine;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.jspecify.annotations.Nullable;

/**
 * A discrete-event simulation. A rank runs on its own until it needs a message that has yet to be sent, and sleeps
 * until the last sender wakes it. Only the turns on a shared link depend on who comes first. They are taken in order
 * of time, and only when no rank can run, since no earlier turn can be asked for then.
 */
final class EventEngine {
    private static final long AWAKE = -1;

    private final CostModel costs;
    private final ActionWindow window;
    private final long[] now;
    private final boolean sharesLinks;
    private final Wires wires;
    private final BackgroundTimes background;

    /** Ranks at the front of the window that share a link. The next message of one may be due before the others'. */
    private final LongHeapIndirectPriorityQueue ahead;

    /** The last action that each rank has done. */
    private final @Nullable Action[] behind;

    /** The serial number of the mail that each rank waits for. */
    private final long[] awaited;

    private final IntArrayList runnable = new IntArrayList();

    /** Ranks at the front of the window. Holding them changes no time, as long as ranks share no link. */
    private final IntArrayList held = new IntArrayList();

    EventEngine(Schedule schedule, Machine machine, Timeline timeline) {
        int ranks = schedule.ranks();
        costs = new CostModel(machine);
        background = new BackgroundTimes(costs, ranks);
        window = new ActionWindow(schedule, costs, timeline);
        sharesLinks = machine.sharesLinks();
        now = new long[ranks];

        ahead = new LongHeapIndirectPriorityQueue(now, ranks);

        behind = new Action[ranks];
        awaited = new long[ranks];
        Arrays.fill(awaited, AWAKE);
        wires = new Wires(ranks, machine, costs, this::wake);
    }

    /** Gives each rank's finish time. */
    long[] run() {
        IntStream.range(0, now.length).forEach(runnable::add);
        while (!runnable.isEmpty() || !ahead.isEmpty() || wires.hasTurn()) {
            if (!runnable.isEmpty()) {
                resumeAll();
            } else if (!ahead.isEmpty() && now[ahead.first()] - costs.call() <= wires.nextTurn()) {
                // Less the call: a rank that has entered may already have released a message that waited for it.
                letOn(ahead.dequeue());
            } else {
                wires.takeTurn();
            }
        }
        return window.times();
    }

    /** In order of rank, which keeps them in step with one another and suits the cache. */
    private void resumeAll() {
        int[] ranks = runnable.toIntArray();
        runnable.clear();
        Arrays.sort(ranks);
        for (int rank : ranks) {
            resume(rank);
        }
    }

    private void resume(int rank) {
        Action last = behind[rank];
        long time = now[rank];
        Action action = window.after(last);
        for (; action != null && isReady(action, rank, time); action = window.after(action)) {
            long end = switch (action.kind) {
                case WORK -> Math.addExact(time, costs.work((Step.Work) action.step, rank, time, action.serial));
                case CALL, START -> Math.addExact(time, costs.call());
                case POST -> post(action, rank, time);
                case AWAIT -> Objects.requireNonNull(action.mail).await(rank, time, costs);
                case MEET -> action.arrivals.last();
                case FINISH ->
                    Math.max(
                            time,
                            Math.addExact(
                                    action.arrivals.last(),
                                    background.of(((Step.Finish) action.step).collective())[rank]));
            };
            time = action.step.label().ranks().contains(rank) ? end : time;
            leave(action, rank, time);
            last = action;
        }
        now[rank] = time;
        behind[rank] = last;
        if (action != null) {
            awaited[rank] = action.mail == null ? AWAKE : action.mail.serial;
        } else if (window.isFull() && sharesLinks) {
            ahead.enqueue(rank);
        } else if (window.isFull()) {
            held.add(rank);
        }
    }

    private boolean isReady(Action action, int rank, long time) {
        if (action.kind == Action.Kind.AWAIT) {
            return Objects.requireNonNull(action.mail).isComplete(rank);
        }
        if (action.arrivals.equals(Arrivals.NONE)
                || !action.step.label().ranks().contains(rank)) {
            return true;
        }
        if (action.kind != Action.Kind.FINISH) {
            action.arrivals.add(time, runnable);
        }
        return action.kind == Action.Kind.START || action.arrivals.haveAllCome(rank);
    }

    private void letOn(int rank) {
        if (window.after(behind[rank]) == null && window.isFull()) {
            window.widen();
        }
        runnable.add(rank);
    }

    private long post(Action action, int rank, long time) {
        PendingMessages mail = Objects.requireNonNull(action.mail);
        // A rank enters an exchange before it pays the call, and a round when it gets there.
        long end = mail.post(rank, time - (action.step instanceof Step.Post ? costs.call() : 0), time, costs);
        wires.posted(mail, rank);
        return end;
    }

    private void wake(PendingMessages mail, int rank) {
        if (mail.serial == awaited[rank]) {
            awaited[rank] = AWAKE;
            runnable.add(rank);
        }
    }

    private void leave(Action action, int rank, long time) {
        if (window.leave(action, rank, time) && !window.isFull()) {
            runnable.addAll(held);
            held.clear();
        }
    }
}
