/** Turns a phase script into the schedule for one partition. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.patterns.internal.schedule;
