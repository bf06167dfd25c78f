/** The plug-in for an MPI implementation. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.mpi;
