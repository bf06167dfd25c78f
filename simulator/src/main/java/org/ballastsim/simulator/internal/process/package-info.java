/** Starts outside programs, for the partitioners and the replay, and cleans up after them. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.simulator.internal.process;
