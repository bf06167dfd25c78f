package org.ballastsim.mpi.internal.rank;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.List;

/**
 * All that one rank is told.
 *
 * @param acts its distinct steps
 * @param order the run, as positions in those
 * @param sleeps whether it sleeps for its work, rather than spin
 * @param repeats how many timed runs to make
 * @param expected about how many seconds one takes
 */
public record Role(List<Act> acts, IntArrayList order, boolean sleeps, int repeats, double expected)
        implements Serializable {}
