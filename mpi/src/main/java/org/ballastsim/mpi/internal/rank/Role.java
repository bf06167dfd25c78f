package org.ballastsim.mpi.internal.rank;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.List;

/**
 * One rank's part in one schedule.
 *
 * @param acts its distinct steps
 * @param order the run, as positions in those
 */
public record Role(List<Act> acts, IntArrayList order) implements Serializable {}
