/** Drives a real replay: splits a schedule among the ranks, starts the job, and gathers their times. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.mpi.internal.job;
