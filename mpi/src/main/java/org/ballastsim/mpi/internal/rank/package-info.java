/** What runs on each rank of a real replay. */
@NullMarked
package org.ballastsim.mpi.internal.rank;

import org.jspecify.annotations.NullMarked;
