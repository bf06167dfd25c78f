package org.ballastsim.mpi.internal.rank;

import java.io.Serializable;
import java.util.List;

/**
 * All that one rank is told.
 *
 * @param roles its part in each of some schedules
 * @param sleeps whether it sleeps for its work, rather than spin
 * @param repeats how many timed runs to make of each
 * @param expected about how many seconds one run of them all takes
 */
public record Bill(List<Role> roles, boolean sleeps, int repeats, double expected) implements Serializable {}
