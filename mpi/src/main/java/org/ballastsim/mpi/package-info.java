/** The plug-in for an MPI implementation. */
@NullMarked
package org.ballastsim.mpi;

import org.jspecify.annotations.NullMarked;
