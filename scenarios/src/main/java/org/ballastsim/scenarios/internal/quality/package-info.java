/** How good a partition is, by the measures that need no machine. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.scenarios.internal.quality;
