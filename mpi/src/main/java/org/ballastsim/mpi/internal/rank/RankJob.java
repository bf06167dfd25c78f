package org.ballastsim.mpi.internal.rank;

import java.io.Serializable;
import java.util.List;

/**
 * All that one rank is told.
 *
 * @param programs its part in each of some schedules
 * @param options how to play them
 * @param expected about how many seconds one run of them all takes
 */
public record RankJob(List<RankProgram> programs, ReplayOptions options, double expected) implements Serializable {}
