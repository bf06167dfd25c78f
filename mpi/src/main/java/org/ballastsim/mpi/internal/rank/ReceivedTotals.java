package org.ballastsim.mpi.internal.rank;

import java.io.Serializable;
import java.util.Map;
import org.ballastsim.simulator.schedule.CollectiveCall;

/**
 * What arrived in one run, and had the right content.
 *
 * @param messages point-to-point messages
 * @param bytes their size
 * @param calls how often a rank called each of the library's collectives
 */
public record ReceivedTotals(long messages, long bytes, Map<CollectiveCall, Long> calls) implements Serializable {}
