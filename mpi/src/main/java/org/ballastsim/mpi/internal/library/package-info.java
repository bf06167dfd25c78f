/** The built-in MPI implementations. Each is bound at run time, so the build needs neither. */
@NullMarked
package org.ballastsim.mpi.internal.library;

import org.jspecify.annotations.NullMarked;
