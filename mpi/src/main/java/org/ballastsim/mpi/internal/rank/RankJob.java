package org.ballastsim.mpi.internal.rank;

import java.io.Serializable;
import java.util.List;

/** All that one rank is told: its part in each schedule, and about how many seconds one run of them all takes. */
public record RankJob(List<RankProgram> programs, ReplayOptions options, double expected) implements Serializable {}
