/** What every replay of a schedule shares: the order of its steps, and the timeline that comes out. */
@NullMarked
package org.ballastsim.simulator.internal.replay;

import org.jspecify.annotations.NullMarked;
