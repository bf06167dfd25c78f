package org.ballastsim.simulator.internal.engine;

import org.ballastsim.simulator.internal.machine.MessageCost;
import org.ballastsim.simulator.internal.schedule.Picoseconds;

/**
 * The time of one rank while it posts or awaits, and the rules that advance it. Engines make one for each post and
 * await; the compiler keeps it in registers. Every sum is checked, and throws {@link ArithmeticException} on overflow.
 */
final class Clock {
    private long now;
    private long wireFree;
    private long ready;

    /** A rank about to post, whose wire is busy until {@code wireFree}. */
    Clock(long now, long wireFree) {
        this.now = now;
        this.wireFree = wireFree;
    }

    /** A rank about to await. */
    Clock(long now) {
        this(now, 0);
    }

    long now() {
        return now;
    }

    long wireFree() {
        return wireFree;
    }

    void spend(long time) {
        now = Math.addExact(now, time);
    }

    /** Sends a message once the wire is free, and gives the time at which its first byte arrives. */
    long send(MessageCost cost) {
        spend(cost.overhead());
        long departure = Picoseconds.later(now, wireFree);
        wireFree = Math.addExact(departure, cost.wire());
        return Math.addExact(departure, cost.latency());
    }

    /** As {@link #send(MessageCost)}, for a message that holds up the wire until {@code clearance}. */
    long send(MessageCost cost, long clearance) {
        wireFree = Picoseconds.later(wireFree, clearance);
        return send(cost);
    }

    /** The time at which a message that is held up until its clearance would leave. */
    long departure(MessageCost cost, long clearance) {
        return Picoseconds.later(Math.addExact(now, cost.overhead()), Picoseconds.later(wireFree, clearance));
    }

    /** Waits for the rank's own messages that needed a handshake, of which the last left at {@code handedOver}. */
    void seeOff(long handedOver) {
        now = Picoseconds.later(now, handedOver);
    }

    /** Takes a message, which cannot stream in until the one before it in this await has. */
    void receive(long firstByte, MessageCost cost) {
        ready = Math.addExact(Picoseconds.later(firstByte, ready), cost.wire());
        now = Math.addExact(Picoseconds.later(now, ready), cost.receiveOverhead());
    }
}
