/** The machine that a schedule is replayed on. Times are picoseconds, and speeds bytes a second. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.simulator.internal.machine;
