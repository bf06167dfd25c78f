/** The conductor's side of a real replay: it deals out a schedule, starts the job, and gathers the timeline. */
@NullMarked
package org.ballastsim.mpi.internal;

import org.jspecify.annotations.NullMarked;
