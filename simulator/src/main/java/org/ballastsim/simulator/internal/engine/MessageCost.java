package org.ballastsim.simulator.internal.engine;

/**
 * What one message costs, in picoseconds.
 *
 * @param overhead the processor time at each end
 * @param wire its size over the bandwidth
 * @param latency the time that each byte is under way
 */
record MessageCost(long overhead, long wire, long latency) {}
