package org.ballastsim.simulator.internal.engine;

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
        long departure = later(now, wireFree);
        wireFree = Math.addExact(departure, cost.wire());
        return Math.addExact(departure, cost.latency());
    }

    /** Takes a message, which cannot stream in until the one before it in this await has. */
    void receive(long firstByte, MessageCost cost) {
        ready = Math.addExact(later(firstByte, ready), cost.wire());
        now = Math.addExact(later(now, ready), cost.overhead());
    }

    /** The larger of two times, with no branch: which one wins is too irregular for the processor to guess. */
    static long later(long a, long b) {
        long lead = a - b;
        return a - (lead & (lead >> 63));
    }
}
