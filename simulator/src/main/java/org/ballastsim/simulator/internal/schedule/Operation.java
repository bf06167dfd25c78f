package org.ballastsim.simulator.internal.schedule;

import java.util.function.IntToDoubleFunction;
import org.ballastsim.simulator.schedule.CollectiveCall;

/** A collective as an MPI call rooted at rank 0, with each rank's bytes. They differ only in an all-gather. */
public record Operation(CollectiveCall kind, IntToDoubleFunction bytes) {}
