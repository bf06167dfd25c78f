package org.ballastsim.mpi.internal.rank;

import java.io.Serializable;

/**
 * How a schedule is replayed.
 *
 * @param sleeps whether ranks sleep for their work, so that many can share a core
 * @param repeats how many timed runs to make
 * @param warmsUp whether runs with no work come first, which a profiler would count too
 */
public record ReplayOptions(boolean sleeps, int repeats, boolean warmsUp) implements Serializable {}
