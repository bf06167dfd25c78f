/**
 * The schedule: what every rank does, in order, with no trace of cells or files. Everything that replays or analyses a
 * run starts here.
 */
@org.jspecify.annotations.NullMarked
package org.ballastsim.simulator.internal.schedule;
