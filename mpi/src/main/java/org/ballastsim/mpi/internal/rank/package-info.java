/** What runs on each rank of a real replay. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.mpi.internal.rank;
