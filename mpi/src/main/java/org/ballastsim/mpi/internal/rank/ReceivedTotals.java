package org.ballastsim.mpi.internal.rank;

import java.io.Serializable;
import java.util.Map;
import org.ballastsim.simulator.schedule.CollectiveCall;

/** The point-to-point messages that arrived intact in one run, and how often a rank called each collective. */
public record ReceivedTotals(long messages, long bytes, Map<CollectiveCall, Long> calls) implements Serializable {}
