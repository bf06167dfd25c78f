/** Partitions by recursive halving. */
@NullMarked
package org.ballastsim.partitioners.internal.bisection;

import org.jspecify.annotations.NullMarked;
