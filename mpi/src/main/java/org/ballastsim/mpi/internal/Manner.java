package org.ballastsim.mpi.internal;

/**
 * How a schedule is replayed.
 *
 * @param sleeps whether ranks sleep for their work, so that many can share a core
 * @param repeats how many timed runs to make
 */
public record Manner(boolean sleeps, int repeats) {}
