/** Compares a variant with itself under other placements, or other intervals of rebalancing. */
@NullMarked
package org.ballastsim.scenarios.internal.alternatives;

import org.jspecify.annotations.NullMarked;
