package org.ballastsim.simulator.internal.engine;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import org.ballastsim.simulator.internal.limit.Heap;
import org.ballastsim.simulator.internal.replay.StepCursor;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.internal.schedule.Exchange;
import org.ballastsim.simulator.internal.schedule.PhaseLabel;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.ballastsim.simulator.internal.schedule.Traffic;
import org.jspecify.annotations.Nullable;

/**
 * The part of the chain of actions between the slowest rank and the fastest. It unrolls the schedule at the front, and
 * at the back hands each step that all ranks have left to the timeline.
 */
final class ActionWindow {
    /** The most bytes in the window. A rank with no neighbours could otherwise run to the end at once. */
    private static final double MOST_MEMORY = 32 << 20;

    private static final int BYTES_AN_ACTION = 256;
    private static final int MOST_SPARE = 2;

    private final StepCursor cursor;
    private final CostModel costs;
    private final Timeline timeline;
    private final int ranks;
    private final Map<Exchange, PendingMessages> open = new HashMap<>();
    private final Map<Traffic, Deque<PendingMessages>> spare = new HashMap<>();
    private final Map<PhaseLabel, Arrivals> started = new HashMap<>();
    private final Deque<Action> actions = new ArrayDeque<>();
    private Iterator<Traffic> rounds = Collections.emptyIterator();
    private @Nullable Action newest;
    private long[] entry;
    private double memory;
    private double allowed = MOST_MEMORY;
    private @Nullable PendingMessages newestMail;
    private long works;

    ActionWindow(Schedule schedule, CostModel costs, Timeline timeline) {
        this.costs = costs;
        this.timeline = timeline;
        cursor = new StepCursor(schedule);
        ranks = schedule.ranks();
        entry = new long[ranks];
    }

    /** Each rank's time when it left the last step that all have left. */
    long[] times() {
        return entry;
    }

    /** The action after one, or the first for null. Null at the end, and while the window is full. */
    @Nullable
    Action after(@Nullable Action action) {
        if (action != null && action.next != null) {
            return action.next;
        }
        if (action == null && !actions.isEmpty()) {
            return actions.peek();
        }
        if (!isFull()) {
            extend();
        }
        return action == null ? actions.peek() : action.next;
    }

    boolean isFull() {
        return memory > allowed && !actions.isEmpty();
    }

    /** Makes room for a rank that cannot be held back. */
    void widen() {
        allowed = memory + MOST_MEMORY;
        Heap.require(MOST_MEMORY, () -> "following ranks that are far apart in time on shared links");
    }

    private PendingMessages mail(Traffic traffic) {
        Deque<PendingMessages> used = spare.get(traffic);
        PendingMessages mail = used == null || used.isEmpty() ? new PendingMessages(traffic, costs) : used.pop();
        mail.reset(newestMail == null ? 0 : newestMail.serial + 1);
        if (newestMail != null && !newestMail.equals(mail)) {
            newestMail.next = mail;
        }
        newestMail = mail;
        return mail;
    }

    private void extend() {
        if (rounds.hasNext()) {
            Step collective = Objects.requireNonNull(newest).step;
            Traffic round = rounds.next();
            var mail = mail(round);
            append(Action.Kind.POST, collective, mail, false);
            append(Action.Kind.AWAIT, collective, mail, !rounds.hasNext());
            charge(PendingMessages.memory(round));
            return;
        }
        Step step = cursor.next();
        if (step instanceof Step.Work) {
            append(Action.Kind.WORK, step, null, true).serial = works++;
        } else if (step instanceof Step.Post post) {
            var mail = mail(post.exchange());
            open.put(post.exchange(), mail);
            append(Action.Kind.CALL, step, null, false);
            append(Action.Kind.POST, step, mail, true);
        } else if (step instanceof Step.Await await) {
            append(Action.Kind.AWAIT, step, Objects.requireNonNull(open.remove(await.exchange())), true).lasting =
                    !cursor.varies();
            charge(PendingMessages.memory(await.exchange()));
        } else if (step instanceof Step.Meeting) {
            append(Action.Kind.MEET, step, null, true).arrivals =
                    new Arrivals(step.label().ranks().count(ranks));
        } else if (step instanceof Step.Start) {
            append(Action.Kind.START, step, null, true).arrivals = started.computeIfAbsent(
                    step.label(), label -> new Arrivals(label.ranks().count(ranks)));
        } else if (step instanceof Step.Finish) {
            append(Action.Kind.FINISH, step, null, true).arrivals =
                    Objects.requireNonNull(started.remove(step.label()));
        } else if (step instanceof Step.Collective collective) {
            rounds = collective.rounds().iterator();
            append(Action.Kind.CALL, step, null, !rounds.hasNext());
        }
    }

    private Action append(Action.Kind kind, Step step, @Nullable PendingMessages mail, boolean endsStep) {
        var action = new Action(kind, step, cursor.timeStep(), mail);
        if (newest != null) {
            newest.next = action;
        }
        newest = action;
        actions.add(action);
        action.exit = endsStep ? new long[ranks] : null;
        charge(BYTES_AN_ACTION + (endsStep ? (double) Long.BYTES * ranks : 0));
        return action;
    }

    private void charge(double bytes) {
        Objects.requireNonNull(newest).memory += bytes;
        memory += bytes;
    }

    /** Notes that a rank has done an action. True if it was the last, which makes room in the window. */
    boolean leave(Action action, int rank, long time) {
        long[] exit = action.exit;
        if (exit != null) {
            exit[rank] = time;
        }
        if (++action.done < ranks) {
            return false;
        }
        // Every rank does the actions in order, so this is the oldest.
        memory -= actions.remove().memory;
        PendingMessages mail = action.mail;
        // The mail before it may still point to it, unless every wire is through.
        if (action.lasting && mail != null && mail.wiresDone == ranks) {
            Deque<PendingMessages> used = spare.computeIfAbsent(mail.traffic, traffic -> new ArrayDeque<>());
            if (used.size() < MOST_SPARE) {
                used.push(mail);
            }
        }
        if (exit != null) {
            timeline.record(action.step, action.timeStep, entry, exit);
            entry = exit;
        }
        return true;
    }
}
