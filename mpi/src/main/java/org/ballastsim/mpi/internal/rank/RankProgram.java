package org.ballastsim.mpi.internal.rank;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.List;

/** One rank's part in one schedule: its distinct steps, and the whole run as a list of positions in those. */
public record RankProgram(List<RankStep> actions, IntArrayList order) implements Serializable {}
