/** Starts outside programs, for the partitioners and the replay, and cleans up after them. */
@NullMarked
package org.ballastsim.simulator.internal.process;

import org.jspecify.annotations.NullMarked;
