/** What a timeline says. Analysis sees only steps and their times, so it cannot tell which replay made them. */
@org.jspecify.annotations.NullMarked
package org.ballastsim.simulator.internal.analysis;
