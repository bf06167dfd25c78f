/** Turns a phase script into the schedule for one partition. */
@NullMarked
package org.ballastsim.patterns.internal.schedule;

import org.jspecify.annotations.NullMarked;
