package org.ballastsim.simulator.internal.engine;

import org.ballastsim.simulator.internal.schedule.Step;
import org.jspecify.annotations.Nullable;

/** The smallest thing that a rank does in the event engine. All ranks follow one chain of these, each at its pace. */
final class Action {
    /** What a rank does. */
    enum Kind {
        WORK,
        CALL,
        POST,
        AWAIT,
        MEET,
        START,
        FINISH
    }

    final Kind kind;
    final Step step;
    final int timeStep;

    /** The messages, for a post or an await. */
    final @Nullable PendingMessages mail;

    /** Each rank's time afterwards, if this is the last action of its step. */
    long @Nullable [] exit;

    /** The memory that is freed when every rank has done this. */
    double memory;

    /** For work, how many work steps of the run come before it. */
    long serial;

    /** Whether its messages can be used again when the step next comes round. */
    boolean lasting;

    /** Who has come to a meeting or a start. A finish has those of its start. */
    Arrivals arrivals = Arrivals.NONE;

    /** How many ranks have done this. */
    int done;

    @Nullable
    Action next;

    Action(Kind kind, Step step, int timeStep, @Nullable PendingMessages mail) {
        this.kind = kind;
        this.step = step;
        this.timeStep = timeStep;
        this.mail = mail;
    }
}
