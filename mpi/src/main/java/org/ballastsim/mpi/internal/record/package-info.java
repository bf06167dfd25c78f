/** Builds the recorder, and runs the user's program with it. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.mpi.internal.record;
