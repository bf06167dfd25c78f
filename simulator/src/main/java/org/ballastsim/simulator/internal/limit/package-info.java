/** Refuses input that is beyond a stated limit, or that will not fit in memory. */
@NullMarked
package org.ballastsim.simulator.internal.limit;

import org.jspecify.annotations.NullMarked;
