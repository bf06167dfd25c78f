/** Compares a variant with itself under other placements, or other intervals of rebalancing. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.scenarios.internal.alternatives;
