package org.ballastsim.mpi.internal.rank;

import java.io.Serializable;
import java.util.List;

/**
 * All that one rank is told.
 *
 * @param roles its part in each of some schedules
 * @param manner how to play them
 * @param expected about how many seconds one run of them all takes
 */
public record Bill(List<Role> roles, Manner manner, double expected) implements Serializable {}
