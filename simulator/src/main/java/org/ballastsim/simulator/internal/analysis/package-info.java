/** What a timeline says. Analysis sees only steps and their times, so it cannot tell which replay made them. */
@NullMarked
package org.ballastsim.simulator.internal.analysis;

import org.jspecify.annotations.NullMarked;
