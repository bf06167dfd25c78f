package org.ballastsim.simulator.internal.machine;

/**
 * The way between two ranks.
 *
 * @param latency L, the time that a byte is under way
 * @param bandwidth B, which may be infinite
 * @param overhead o, the processor time for a message at each end
 */
public record Link(long latency, double bandwidth, long overhead) {
    public static final Link FREE = new Link(0, Double.POSITIVE_INFINITY, 0);
}
