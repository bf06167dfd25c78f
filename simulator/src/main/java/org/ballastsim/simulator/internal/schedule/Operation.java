package org.ballastsim.simulator.internal.schedule;

import java.util.function.IntToDoubleFunction;
import org.ballastsim.simulator.schedule.CollectiveCall;

/**
 * A collective as a call to an MPI library, rooted at rank 0.
 *
 * @param kind which call
 * @param bytes the size of each rank's part; only in an {@code ALLGATHER} may they differ
 */
public record Operation(CollectiveCall kind, IntToDoubleFunction bytes) {}
