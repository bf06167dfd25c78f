/** Drives a real replay: splits a schedule among the ranks, starts the job, and gathers their times. */
@NullMarked
package org.ballastsim.mpi.internal.job;

import org.jspecify.annotations.NullMarked;
