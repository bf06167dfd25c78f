/** The machine that a schedule is replayed on. Times are picoseconds, and speeds bytes a second. */
@NullMarked
package org.ballastsim.simulator.internal.machine;

import org.jspecify.annotations.NullMarked;
