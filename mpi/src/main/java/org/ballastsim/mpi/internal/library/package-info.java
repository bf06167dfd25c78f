/** The built-in MPI implementations. Each is bound at run time, so the build needs neither. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.mpi.internal.library;
