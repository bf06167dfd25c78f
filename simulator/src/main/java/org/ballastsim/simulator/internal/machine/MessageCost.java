package org.ballastsim.simulator.internal.machine;

/**
 * What one message costs, in picoseconds.
 *
 * @param overhead the sender's processor time
 * @param receiveOverhead the receiver's
 * @param wire its size over the bandwidth
 * @param latency the time that each byte is under way
 * @param handshake whether it cannot leave until its receiver has come
 * @param leavesNode whether it goes to another node
 * @param injection for how long it holds its node's shared link
 */
public record MessageCost(
        long overhead,
        long receiveOverhead,
        long wire,
        long latency,
        boolean handshake,
        boolean leavesNode,
        long injection) {}
