/** What every replay of a schedule shares: the order of its steps, and the timeline that comes out. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.simulator.internal.replay;
