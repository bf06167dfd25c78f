/** Partitions by recursive halving. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.partitioners.internal.bisection;
