package org.ballastsim.mpi.internal.rank;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.List;

/**
 * One rank's part in one schedule.
 *
 * @param rankSteps its distinct steps
 * @param order the run, as positions in those
 */
public record RankProgram(List<RankStep> rankSteps, IntArrayList order) implements Serializable {}
