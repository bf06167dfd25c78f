package org.ballastsim.simulator.internal.engine;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import org.ballastsim.simulator.internal.replay.Playhead;
import org.ballastsim.simulator.internal.replay.Timeline;
import org.ballastsim.simulator.schedule.Exchange;
import org.ballastsim.simulator.schedule.Schedule;
import org.ballastsim.simulator.schedule.Step;
import org.ballastsim.simulator.schedule.Traffic;
import org.jspecify.annotations.Nullable;

/**
 * The part of the chain of actions between the slowest rank and the fastest. It unrolls the schedule at the front, and
 * at the back hands each step that all ranks have left to the timeline.
 */
final class ActionWindow {
    /** A rank with no neighbours could run to the end at once, and would have the whole run held in memory. */
    private static final double MOST_MEMORY = 32 << 20;

    private static final int BYTES_AN_ACTION = 256;

    private final Playhead playhead;
    private final Timeline timeline;
    private final int ranks;
    private final Map<Exchange, Mail> open = new HashMap<>();
    private final Deque<Action> actions = new ArrayDeque<>();
    private Iterator<Traffic> rounds = Collections.emptyIterator();
    private @Nullable Action newest;
    private long[] entry;
    private double memory;

    ActionWindow(Schedule schedule, Timeline timeline) {
        this.timeline = timeline;
        playhead = new Playhead(schedule);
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
        return memory > MOST_MEMORY && !actions.isEmpty();
    }

    private void extend() {
        if (rounds.hasNext()) {
            Step collective = Objects.requireNonNull(newest).step;
            Traffic round = rounds.next();
            var mail = new Mail(round);
            append(Action.Kind.POST, collective, mail, false);
            append(Action.Kind.AWAIT, collective, mail, !rounds.hasNext());
            charge(Mail.memory(round));
            return;
        }
        Step step = playhead.next();
        if (step instanceof Step.Work) {
            append(Action.Kind.WORK, step, null, true);
        } else if (step instanceof Step.Post post) {
            var mail = new Mail(post.exchange());
            open.put(post.exchange(), mail);
            append(Action.Kind.CALL, step, null, false);
            append(Action.Kind.POST, step, mail, true);
        } else if (step instanceof Step.Await await) {
            append(Action.Kind.AWAIT, step, Objects.requireNonNull(open.remove(await.exchange())), true);
            charge(Mail.memory(await.exchange()));
        } else if (step instanceof Step.Collective collective) {
            rounds = collective.rounds().iterator();
            append(Action.Kind.CALL, step, null, !rounds.hasNext());
        }
    }

    private void append(Action.Kind kind, Step step, @Nullable Mail mail, boolean endsStep) {
        var action = new Action(kind, step, playhead.timeStep(), mail);
        if (newest != null) {
            newest.next = action;
        }
        newest = action;
        actions.add(action);
        action.exit = endsStep ? new long[ranks] : null;
        charge(BYTES_AN_ACTION + (endsStep ? (double) Long.BYTES * ranks : 0));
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
        if (exit != null) {
            timeline.record(action.step, action.timeStep, entry, exit);
            entry = exit;
        }
        return true;
    }
}
