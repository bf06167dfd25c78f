/** Refuses input that is beyond a stated limit, or that will not fit in memory. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.simulator.internal.limit;
